; The Windows installer. `python -m tools.package` runs it, and defines FOLDER, PICTURES, OUT and VERSION.
; The family's data is in $LOCALAPPDATA\Compendium, which nothing here touches.

Unicode true
!ifdef WIDE
  Target amd64-unicode
!endif
!include MUI2.nsh

Name "$(Box)"
Caption "$(Installing)"
UninstallCaption "$(Removing)"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Compendium"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "$(Box) ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Compendium"
!define MUI_ICON "${PICTURES}\icon.ico"
!define MUI_UNICON "${PICTURES}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(Box)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Done)"
!define MUI_FINISHPAGE_TEXT "$(Where)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Compendium.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language decides; the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Czech

LangString Box ${LANG_ENGLISH} "Compendium"
LangString Box ${LANG_CZECH} "Kompendium"
LangString Installing ${LANG_ENGLISH} "Installing Compendium"
LangString Installing ${LANG_CZECH} "Instalace Kompendia"
LangString Removing ${LANG_ENGLISH} "Removing Compendium"
LangString Removing ${LANG_CZECH} "Odinstalace Kompendia"
LangString Welcome ${LANG_ENGLISH} "Board, dice and card games for the whole family.$\r$\n$\r$\nIt is installed for you alone, and needs no administrator. If you have an earlier version, your matches, people and settings stay."
LangString Welcome ${LANG_CZECH} "Deskové, kostkové a karetní hry pro celou rodinu.$\r$\n$\r$\nInstaluje se jen pro váš účet a nepotřebuje práva správce. Máte-li starší verzi, vaše partie, hráči i nastavení zůstanou."
LangString Done ${LANG_ENGLISH} "Ready to play"
LangString Done ${LANG_CZECH} "Můžete hrát"
LangString Where ${LANG_ENGLISH} "You will find Compendium in the Start menu."
LangString Where ${LANG_CZECH} "Kompendium najdete v nabídce Start."
LangString Open ${LANG_ENGLISH} "Open it now"
LangString Open ${LANG_CZECH} "Hned otevřít"
LangString DataStays ${LANG_ENGLISH} "The program will be removed. Your matches, people and settings stay, in case you come back."
LangString DataStays ${LANG_CZECH} "Program bude odebrán. Partie, hráči i nastavení zůstanou pro případ, že se vrátíte."
LangString StillOpen ${LANG_ENGLISH} "Compendium is open. Close it and press Retry. A match under way is already saved."
LangString StillOpen ${LANG_CZECH} "Kompendium je otevřené. Zavřete ho a zkuste to znovu. Rozehraná partie je už uložená."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Before an upgrade too: no old file may linger, and the picture cache goes by the folder's date.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Compendium.exe
  !insertmacro WaitUntilClosed Compendium-console.exe
  Delete "$SMPROGRAMS\Compendium.lnk"
  Delete "$SMPROGRAMS\Kompendium.lnk"
  Delete "$INSTDIR\Compendium.exe"
  Delete "$INSTDIR\Compendium-console.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Box).lnk" "$INSTDIR\Compendium.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "$(Box)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Compendium.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
