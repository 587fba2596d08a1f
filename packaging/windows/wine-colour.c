/* For the tests only. Qt asks for the display's colour profile, and Wine 8 aborts at one of these. */
#define FAILS(name) __declspec(dllexport) void *name(void) { return 0; }

FAILS(OpenColorProfileW)
FAILS(WcsCreateIccProfile)
FAILS(GetColorProfileFromHandle)
FAILS(CloseColorProfile)
