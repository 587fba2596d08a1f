<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.boinc_desktop.manager</id>
  <name>BOINC Desktop</name>
  <summary>Give your computer's spare time to science</summary>
  <developer_name>The BOINC Desktop contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      BOINC Desktop lends your computer to research in medicine, physics, astronomy and mathematics,
      without getting in your way or putting your files at risk. It works with BOINC projects and
      account managers, and is independent of the BOINC project.
    </p>
    <ul>
      <li>Every task runs in a sandbox, with no network and none of your files</li>
      <li>The window says what is running, and why not more</li>
      <li>It can take over the projects and tasks of the stock BOINC client</li>
    </ul>
  </description>
  <launchable type="desktop-id">boinc-desktop.desktop</launchable>
  <provides>
    <binary>boinc-desktop</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
