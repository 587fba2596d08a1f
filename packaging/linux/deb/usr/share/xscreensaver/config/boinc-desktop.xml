<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="boinc-desktop" _label="BOINC Desktop">
  <command arg="--root"/>
  <_description>
Shows the science that this computer is working on. Its settings are on the Options page of BOINC Desktop.
  </_description>
</screensaver>
