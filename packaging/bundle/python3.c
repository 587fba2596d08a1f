/* The interpreter that science apps borrow. All of it is in the bundle's libpython. */

extern int Py_BytesMain(int count, char **arguments);

int main(int count, char **arguments) { return Py_BytesMain(count, arguments); }
