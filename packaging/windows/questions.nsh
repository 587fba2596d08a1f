; One page of choices, the progress, and the end. The uninstaller's one question is about the data.

!define MUI_ICON "${WORK}/installer.ico"
!define MUI_UNICON "${WORK}/installer.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu. $NextStep"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${MANAGER}"
!define MUI_FINISHPAGE_RUN_TEXT "&Open ${NAME}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT

Var NextStep

Page custom ShowChoices ReadChoices
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_PRE ChooseNextStep
!insertmacro MUI_PAGE_FINISH
UninstPage custom un.ShowQuestion un.ReadAnswer
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var ForMeButton
Var ServiceButton
Var EveryoneBox
Var LoginBox
Var SaverBox
Var DeleteButton

!macro Control kind variable left top text state
  ${NSD_Create${kind}} ${left} ${top} 280u 11u "${text}"
  Pop ${variable}
  ${NSD_SetState} ${variable} ${state}
!macroend

!macro Note top text
  ${NSD_CreateLabel} 12u ${top} -12u 18u "${text}"
  Pop $0
!macroend

Function ShowChoices
  ${If} $Installed == ""
    !insertmacro MUI_HEADER_TEXT "Install ${NAME}" "Give your computer's spare time to science."
  ${Else}
    !insertmacro MUI_HEADER_TEXT "Replace version $Installed with ${VERSION}" \
      "Your projects, tasks and settings stay as they are."
  ${EndIf}
  nsDialogs::Create 1018
  Pop $0
  IntOp $1 $AsService !
  !insertmacro Control FirstRadioButton $ForMeButton 0u 0u "Just for &me" $1
  !insertmacro Note 12u "Computes while you are logged in. Science apps are kept from your \
    files, but not from the network."
  !insertmacro Control AdditionalRadioButton $ServiceButton 0u 36u \
    "As a &service (needs an administrator)" $AsService
  !insertmacro Note 48u "Computes even when nobody is logged in. Apps run under an account of \
    their own, without the network. Some graphics cards cannot be used by a service."
  !insertmacro Control CheckBox $EveryoneBox 12u 69u \
    "Let &everybody who logs in here control it" $Everyone
  ${NSD_CreateHLine} 0u 92u 100% 1u ""
  Pop $0
  !insertmacro Control CheckBox $LoginBox 0u 102u "Start when I &log in" $AtLogin
  !insertmacro Control CheckBox $SaverBox 0u 117u "Make it my sc&reensaver" $AsSaver
  ${NSD_OnClick} $ForMeButton OnKind
  ${NSD_OnClick} $ServiceButton OnKind
  EnableWindow $EveryoneBox $AsService
  ${If} $Installed != ""
    EnableWindow $ForMeButton $1
    EnableWindow $ServiceButton $AsService
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function OnKind
  Pop $0
  ${NSD_GetState} $ServiceButton $AsService
  EnableWindow $EveryoneBox $AsService
FunctionEnd

Function ReadChoices
  ${NSD_GetState} $ServiceButton $AsService
  ${NSD_GetState} $EveryoneBox $Everyone
  ${NSD_GetState} $LoginBox $AtLogin
  ${NSD_GetState} $SaverBox $AsSaver
FunctionEnd

Function ChooseNextStep
  ReadRegStr $0 HKLM "SOFTWARE\Space Sciences Laboratory, U.C. Berkeley\BOINC Setup" DATADIR
  ${IfThen} $0 == "" ${|} ExpandEnvStrings $0 "%ProgramData%\BOINC" ${|}
  ${If} $Installed != ""
    StrCpy $NextStep "Your projects, tasks and settings are as you left them."
  ${ElseIf} ${FileExists} "$0\client_state.xml"
    StrCpy $NextStep "BOINC is on this computer too. Open ${NAME} to bring its projects and \
      tasks over."
  ${Else}
    StrCpy $NextStep "Open it to choose a project."
  ${EndIf}
FunctionEnd

Function un.ShowQuestion
  !insertmacro MUI_HEADER_TEXT "Uninstall ${NAME}" "What should become of your data?"
  nsDialogs::Create 1018
  Pop $0
  StrCpy $2 "$LOCALAPPDATA\boinc-desktop"
  ${IfThen} $AsService = 1 ${|} ReadRegStr $2 HKLM "${SERVICE_KEY}" Data ${|}
  IntOp $1 $DeleteData !
  !insertmacro Control FirstRadioButton $0 0u 0u "&Keep my projects, tasks and settings" $1
  !insertmacro Note 12u "If you install ${NAME} again, it carries on where it stopped."
  !insertmacro Control AdditionalRadioButton $DeleteButton 0u 36u "&Delete them" $DeleteData
  !insertmacro Note 48u "Work that has not been reported is lost. Your accounts and credit stay \
    with the projects."
  ${NSD_CreateLabel} 0u 84u 100% 27u "They are in $2"
  Pop $0
  ${NSD_AddStyle} $0 ${SS_NOPREFIX}
  nsDialogs::Show
FunctionEnd

Function un.ReadAnswer
  ${NSD_GetState} $DeleteButton $DeleteData
FunctionEnd
