; Installs Monty for the user alone, so it needs no administrator. scripts/package.sh gives VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Monty"

Name Monty
OutFile "${OUTPUT}"
BrandingText "Monty ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Monty"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\monty.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Adds our folder to the user's PATH, or with a SIGN of - takes it off.
!macro ChangePath SIGN
  ; NSIS would cut a long value short, so its size in bytes is asked first. Error 2 means that there is none.
  System::Call 'advapi32::RegGetValue(p 0x80000001, t "Environment", t "Path", i 0x1000ffff, p 0, p 0, *i 0 r1) i .r2'
  StrLen $3 "$INSTDIR"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $3
  IntOp $1 $1 + 8
  ${If} $2 = 0
  ${OrIf} $2 = 2
  ${AndIf} $1 < ${NSIS_MAX_STRLEN}
    ReadRegStr $0 HKCU Environment Path
    ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
    StrCpy $0 $0 -1 1
    !if ${SIGN} == +
      ${If} $0 == ""
        StrCpy $0 "$INSTDIR"
      ${Else}
        StrCpy $0 "$0;$INSTDIR"
      ${EndIf}
    !endif
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${Else}
    MessageBox MB_OK "Your PATH is too long for this program to change. Monty's folder is $INSTDIR." /SD IDOK
  ${EndIf}
!macroend

Section
  SetOutPath "$INSTDIR"
  File "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Monty.lnk" "$INSTDIR\monty.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName Monty
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\monty.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  !insertmacro ChangePath +
SectionEnd

; Only our own files go. The settings and the class's table stay, as does anything else in the folder.
Section Uninstall
  ClearErrors
  Delete "$INSTDIR\monty.exe"
  ${If} ${Errors}
    Abort "Monty is running. Close it, and try again."
  ${EndIf}
  Delete "$INSTDIR\monty.com"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Monty.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro ChangePath -
SectionEnd
