; Installs for one user, so it needs no administrator. scripts/package defines VERSION, OUTPUT,
; FILES (the folder to install) and REMOVALS (a script that deletes exactly those files, so that maps
; saved beside them stay).
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rangelab"
Name Rangelab
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Rangelab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON rangelab.ico
!define MUI_UNICON rangelab.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\rangelab.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; Where the shortcut starts.
  CreateShortcut "$SMPROGRAMS\Rangelab.lnk" "$INSTDIR\rangelab.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName Rangelab
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\rangelab.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  Delete "$SMPROGRAMS\Rangelab.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
