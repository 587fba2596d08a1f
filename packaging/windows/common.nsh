; What the installer and the uninstaller share.

!macro Begin
  SetRegView 64
  ${GetParameters} $Arguments
  ${GetOptions} $Arguments /ELEVATED= $Elevated
!macroend

!define Flag "!insertmacro Flag"
!macro Flag variable switch
  ClearErrors
  ${GetOptions} $Arguments ${switch} $9
  StrCpy ${variable} 1
  ${IfThen} ${Errors} ${|} StrCpy ${variable} 0 ${|}
!macroend

; The elevated copy has no pages, but somebody is there: they have just given permission.
!define Tell "!insertmacro Tell"
!macro Tell text
  DetailPrint "${text}"
  ${If} $Elevated == ""
    MessageBox MB_ICONEXCLAMATION "${text}" /SD IDOK
  ${Else}
    MessageBox MB_ICONEXCLAMATION|MB_SETFOREGROUND "${text}"
  ${EndIf}
  FileOpen $9 "$TEMP\${NAME} setup.log" a
  FileSeek $9 0 END
  FileWriteUTF16LE /BOM $9 "${text}$\r$\n"
  FileClose $9
!macroend

!define Fail "!insertmacro Fail"
!macro Fail text
  ${Tell} "${text}"
  SetErrorLevel 2
  Abort
!macroend

; Runs a step of boinc_desktop/core/windows/setup.py without a console. Its status is in $0.
!define Step "!insertmacro Step"
!macro Step folder words
  nsExec::ExecToStack `"${folder}\boinc-desktop-core.exe" --for-the-installer ${words}`
  Pop $0
  Pop $Said
!macroend

!define IsAdministrator `"" IsAdministrator ""`
!macro _IsAdministrator a b yes no
  !insertmacro _LOGICLIB_TEMP
  System::Call "shell32::IsUserAnAdmin() i.s"
  Pop $_LOGICLIB_TEMP
  !insertmacro _!= $_LOGICLIB_TEMP 0 `${yes}` `${no}`
!macroend

; Windows may store the screensaver under its short name.
!macro SaverIsOurs answer
  ReadRegStr $9 HKCU "${DESKTOP_KEY}" SCRNSAVE.EXE
  GetFullPathName /SHORT $9 $9
  GetFullPathName /SHORT $8 "$INSTDIR\${SAVER}"
  StrCpy ${answer} 0
  ${If} $9 != ""
  ${AndIf} $9 == $8
    StrCpy ${answer} 1
  ${EndIf}
!macroend

!macro DropSaver
  !insertmacro SaverIsOurs $0
  ${IfThen} $0 = 1 ${|} DeleteRegValue HKCU "${DESKTOP_KEY}" SCRNSAVE.EXE ${|}
!macroend
