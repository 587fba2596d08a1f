; The Windows installer. build.py gives it its settings; docs/install.md lists its switches.
;
; It starts without privileges. For the service it runs a second, elevated copy of itself, and
; keeps for itself what belongs to the user: starting at login, the screensaver, the first start.

Target ${TARGET}
SetCompressor ${COMPRESSOR}
ManifestDPIAware true
ManifestSupportedOS Win10
RequestExecutionLevel user

!define NAME "BOINC Desktop"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define SERVICE_KEY "Software\${NAME}"
!define RUN "Software\Microsoft\Windows\CurrentVersion\Run"
!define APPROVED "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
!define DESKTOP_KEY "Control Panel\Desktop"
!define MANAGER "boinc-desktop-manager.exe"
!define SAVER "${NAME}.scr"
!define AT_THE_SCREEN "S-1-5-4"  ; everybody who logs in; never an app

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

Var AsService   ; these five are 0 or 1
Var AtLogin
Var AsSaver
Var Everyone
Var DeleteData
Var Installed   ; the version that is here already
Var Elevated    ; in the second copy, a number by which the first knows that it succeeded
Var Controller
Var Arguments
Var Said        ; by the last step

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include x64.nsh
!include "common.nsh"
!include "questions.nsh"

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763  ; as Qt does
    ${Fail} "${NAME} needs Windows 10, version 1809, or later."
  ${EndIf}
  ${If} ${IsNativeIA32}
    ${Fail} "${NAME} needs 64-bit Windows."
  ${EndIf}
  ${If} ${IsNativeARM64}
  ${AndIfNot} ${AtLeastBuild} 22000  ; the first that runs x64 programs
    ${Fail} "On an Arm processor, ${NAME} needs Windows 11."
  ${EndIf}
  !insertmacro Begin
  ${Flag} $AsService /SERVICE
  ${Flag} $Everyone /EVERYONE
  ${Flag} $AsSaver /SCREENSAVER
  ${Flag} $0 /NOLOGIN
  IntOp $AtLogin $0 !
  ${GetOptions} $Arguments /CONTROLLER= $Controller
  Call FindInstallation
FunctionEnd

; An upgrade keeps the kind, the folder and the choices of what is here.
Function FindInstallation
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ReadRegStr $1 HKCU "${LISTING}" InstallLocation
  ${If} $1 != ""
  ${AndIf} $Elevated == ""
    ${If} $AsService = 1
      ${Fail} "${NAME} is installed for you alone. Uninstall that before you install the service."
    ${EndIf}
    StrCpy $INSTDIR $1
    ReadRegStr $Installed HKCU "${LISTING}" DisplayVersion
  ${ElseIf} $0 != ""
    StrCpy $AsService 1
    StrCpy $INSTDIR $0
    ReadRegStr $Installed HKLM "${LISTING}" DisplayVersion
    ReadRegStr $0 HKLM "${SERVICE_KEY}" Controller
    ${If} $0 == ${AT_THE_SCREEN}
    ${AndIf} $Elevated == ""
      StrCpy $Everyone 1
    ${EndIf}
  ${Else}
    Return
  ${EndIf}
  ReadRegStr $0 HKCU "${RUN}" "${NAME}"
  ${IfThen} $0 == "" ${|} StrCpy $AtLogin 0 ${|}
  !insertmacro SaverIsOurs $0
  IntOp $AsSaver $AsSaver | $0
FunctionEnd

Section
  InitPluginsDir
  ${If} $AsService = 0
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${NAME}" ${|}
    Call Install
  ${Else}
    ; Whoever could change the programs would have the service's privileges, so /D is ignored.
    StrCpy $INSTDIR "$PROGRAMFILES64\${NAME}"
    ${If} ${IsAdministrator}
      SetShellVarContext all
      Call Install
      SetShellVarContext current
    ${Else}
      Call InstallElevated
    ${EndIf}
  ${EndIf}
  ${IfThen} $Elevated == "" ${|} Call ApplyChoices ${|}
SectionEnd

Function InstallElevated
  ${If} $Everyone = 1
    StrCpy $0 "/EVERYONE"
  ${Else}
    Call NameTheUser
    StrCpy $0 "/CONTROLLER=$Controller"
  ${EndIf}
  System::Call "kernel32::GetTickCount() i.r1"
  DetailPrint "Installing the service, with an administrator's permission"
  ExecShellWait runas "$EXEPATH" "/S /SERVICE /ELEVATED=$1 $0"
  ReadRegStr $0 HKLM "${SERVICE_KEY}" Finished
  ${If} $0 != $1
    ${Fail} "The service was not installed. It needs an administrator's permission."
  ${EndIf}
  ; The elevated copy closed the manager, and one that it started would have its privileges.
  ${If} $Installed != ""
  ${AndIf} $AtLogin = 1
    Exec '"$INSTDIR\${MANAGER}" --tray'
  ${EndIf}
FunctionEnd

Function NameTheUser
  System::Call "advapi32::OpenProcessToken(p -1, i 8, *p.r2)"
  System::Alloc 256
  Pop $3
  System::Call "advapi32::GetTokenInformation(p r2, i 1, p r3, i 256, *i)"
  System::Call "*$3(p.r4)"
  System::Call "advapi32::ConvertSidToStringSidW(p r4, *p.r4)"
  System::Call "kernel32::lstrcpyW(w.r5, p r4)"
  System::Call "kernel32::LocalFree(p r4)"
  System::Call "kernel32::CloseHandle(p r2)"
  System::Free $3
  StrCpy $Controller $5
FunctionEnd

Function Install
  ${DirState} "$INSTDIR" $0
  ${If} $0 = 1
  ${AndIfNot} ${FileExists} "$INSTDIR\${MANAGER}"
  ${AndIfNot} ${FileExists} "$INSTDIR\incoming\${MANAGER}"
    ${Fail} "$INSTDIR holds other files. ${NAME} needs a folder of its own."
  ${EndIf}
  Call Unpack
  Call Swap
  Call Register
  ${If} $AsService = 1
    Call InstallService
  ${Else}
    ${Step} "$INSTDIR" 'leave-token "$EXEFILE"'
    ${Step} "$INSTDIR" 'resume "$PLUGINSDIR\running.json"'
  ${EndIf}
FunctionEnd

; Beside what is installed, which goes on running, and stays whole if the disk fills up.
Function Unpack
  RMDir /r "$INSTDIR\incoming"
  ClearErrors
  SetOutPath "$INSTDIR\incoming"
  File "${BUNDLE}/${MANAGER}"
  File "/oname=${SAVER}" "${BUNDLE}/${MANAGER}"
  File /r /x "${MANAGER}" "${BUNDLE}/*"
  SetOutPath "$TEMP"
  ${If} ${Errors}
    RMDir /r "$INSTDIR\incoming"
    RMDir "$INSTDIR"
    ${Fail} "The programs could not be written to $INSTDIR. Is the disk full?"
  ${EndIf}
FunctionEnd

; Virus scanners hold new files open for a while.
!macro Move from to
  ${For} $9 1 40
    ClearErrors
    Rename "${from}" "${to}"
    ${IfNotThen} ${Errors} ${|} ${Break} ${|}
    Sleep 250
    SetErrors
  ${Next}
!macroend

Function Swap
  DetailPrint "Letting running tasks save their work"
  ${Step} "$INSTDIR\incoming" 'stop "$INSTDIR" "$PLUGINSDIR\running.json"'
  ${IfThen} $0 != 0 ${|} Goto give_up ${|}
  StrCpy $Said "Another program is using the files in $INSTDIR."
  RMDir /r "$INSTDIR\outgoing"
  ${If} ${FileExists} "$INSTDIR\lib"
    !insertmacro Move "$INSTDIR\lib" "$INSTDIR\outgoing"
    IfErrors give_up
  ${EndIf}
  !insertmacro Move "$INSTDIR\incoming\lib" "$INSTDIR\lib"
  ${If} ${Errors}
    Rename "$INSTDIR\outgoing" "$INSTDIR\lib"
    Goto give_up
  ${EndIf}
  RMDir /r "$INSTDIR\licenses"
  ClearErrors
  CopyFiles /SILENT "$INSTDIR\incoming\*" "$INSTDIR"
  ${If} ${Errors}
    ${Fail} "The programs in $INSTDIR could not be replaced. Run this installer again."
  ${EndIf}
  RMDir /r "$INSTDIR\incoming"
  RMDir /r "$INSTDIR\outgoing"
  Return

  give_up:
  StrCpy $8 $Said
  RMDir /r "$INSTDIR\incoming"
  ${If} $AsService = 1
    ${Step} "$INSTDIR" start-service
  ${Else}
    ${Step} "$INSTDIR" 'resume "$PLUGINSDIR\running.json"'
  ${EndIf}
  ${Fail} "$8$\n$\nNothing was changed."
FunctionEnd

Function Register
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${MANAGER}" "" "" "" "" "" \
    "Give your computer's spare time to science"
  WriteRegStr SHCTX "${LISTING}" DisplayName "${NAME}"
  WriteRegStr SHCTX "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${LISTING}" DisplayIcon "$INSTDIR\${MANAGER}"
  WriteRegStr SHCTX "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${LISTING}" NoModify 1
  WriteRegDWORD SHCTX "${LISTING}" NoRepair 1
FunctionEnd

Function InstallService
  ReadRegStr $0 HKLM "${SERVICE_KEY}" Controller
  ${If} $Everyone = 1
    StrCpy $Controller ${AT_THE_SCREEN}
  ${ElseIf} $0 != ""
  ${AndIf} $0 != ${AT_THE_SCREEN}
    StrCpy $Controller $0  ; whoever upgrades does not take it over
  ${ElseIf} $Controller == ""
    Call NameTheUser
  ${EndIf}
  DetailPrint "Setting up the service"
  ${Step} "$INSTDIR" 'add-service "$APPDATA\${NAME}" $Controller'
  ${If} $0 != 0
    ${Fail} "The service could not be set up. $Said"
  ${EndIf}
  ${Step} "$INSTDIR" 'add-accounts "$APPDATA\${NAME}"'
  ${If} $0 != 0
    ${Tell} "The accounts for science apps could not be set up, so apps will be confined less. $Said"
  ${EndIf}
  ${Step} "$INSTDIR" 'leave-token "$EXEFILE"'
  ${Step} "$INSTDIR" start-service
  ${If} $0 != 0
    ${Fail} "$Said"
  ${EndIf}
  WriteRegStr HKLM "${SERVICE_KEY}" Finished $Elevated
FunctionEnd

Function ApplyChoices
  ReadRegStr $0 HKCU "${RUN}" "${NAME}"
  ${If} $AtLogin = 0
    DeleteRegValue HKCU "${RUN}" "${NAME}"
  ${ElseIf} $0 == ""
    WriteRegStr HKCU "${RUN}" "${NAME}" '"$INSTDIR\${MANAGER}" --tray'
  ${EndIf}
  ${If} $AsSaver = 1
    GetFullPathName /SHORT $0 "$INSTDIR"
    WriteRegStr HKCU "${DESKTOP_KEY}" SCRNSAVE.EXE "$0\${SAVER}"
    ReadRegStr $0 HKCU "${DESKTOP_KEY}" ScreenSaveTimeOut
    ${If} $0 = 0
      System::Call "user32::SystemParametersInfoW(i 15, i 600, p 0, i 3)"  ; after ten minutes
    ${EndIf}
    System::Call "user32::SystemParametersInfoW(i 17, i 1, p 0, i 3)"  ; active
  ${Else}
    !insertmacro DropSaver
  ${EndIf}
FunctionEnd

Function un.onInit
  !insertmacro Begin
  ${Flag} $DeleteData /DELETEDATA
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  StrCpy $AsService 0
  ${IfThen} $0 == $INSTDIR ${|} StrCpy $AsService 1 ${|}
  ${IfNot} ${FileExists} "$INSTDIR\${MANAGER}"
  ${AndIf} $AsService = 0
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 != $INSTDIR
      ${Fail} "${NAME} is not installed in $INSTDIR."
    ${EndIf}
  ${EndIf}
FunctionEnd

Section Uninstall
  InitPluginsDir
  SetOutPath "$TEMP"
  !insertmacro SaverIsOurs $7  ; its short name cannot be looked up once the folder is gone
  ${If} $AsService = 0
    Call un.Remove
  ${ElseIf} ${IsAdministrator}
    SetShellVarContext all
    Call un.Remove
  ${Else}
    StrCpy $1 ""
    ${If} $DeleteData = 1
      ${Step} "$INSTDIR" delete-user-data
      StrCpy $1 /DELETEDATA
    ${EndIf}
    ExecShellWait runas "$EXEPATH" "/S /ELEVATED=1 $1 _?=$INSTDIR"
    ReadRegStr $0 HKLM "${LISTING}" InstallLocation
    ${If} $0 != ""
      ${Fail} "The service was not removed. That needs an administrator's permission."
    ${EndIf}
  ${EndIf}
  ${If} $Elevated == ""
    DeleteRegValue HKCU "${RUN}" "${NAME}"
    DeleteRegValue HKCU "${APPROVED}" "${NAME}"
    ${IfThen} $7 = 1 ${|} DeleteRegValue HKCU "${DESKTOP_KEY}" SCRNSAVE.EXE ${|}
    ${IfThen} $DeleteData = 1 ${|} DeleteRegKey HKCU "Software\boinc-desktop" ${|}
  ${EndIf}
SectionEnd

!macro TryStep words
  ${Step} "$INSTDIR" "${words}"
  ${If} $0 != 0
    ${Tell} "$Said"
  ${EndIf}
!macroend

Function un.Remove
  DetailPrint "Letting running tasks save their work"
  ${Step} "$INSTDIR" 'stop "$INSTDIR" "$PLUGINSDIR\running.json"'
  ${If} $0 == 3  ; any other failure is of a damaged installation, which must still go
    ${Fail} "$Said$\n$\nNothing was removed."
  ${EndIf}
  ${If} $AsService = 1
    !insertmacro TryStep remove-service
    ${If} $DeleteData = 1
      !insertmacro TryStep delete-service-data
    ${EndIf}
    DeleteRegKey HKLM "${SERVICE_KEY}"
  ${EndIf}
  ${If} $DeleteData = 1
  ${AndIf} $Elevated == ""
    !insertmacro TryStep delete-user-data
  ${EndIf}
  RMDir /r "$INSTDIR\lib"
  RMDir /r "$INSTDIR\licenses"
  RMDir /r "$INSTDIR\incoming"
  RMDir /r "$INSTDIR\outgoing"
  Delete "$INSTDIR\boinc-desktop*.exe"
  Delete "$INSTDIR\boinc-reference-server.exe"
  Delete "$INSTDIR\${SAVER}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey SHCTX "${LISTING}"
FunctionEnd
