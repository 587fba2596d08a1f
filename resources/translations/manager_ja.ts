<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name></name>
    <message>
        <source>Starting at login could not be changed: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings have been changed again since, so nothing was undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} could not be saved: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow new tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your account at {project} is ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you like, add your country or join a team on its web site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish setting up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a second project and an account manager. Sign in to either as {email}, with the password “{password}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a demo, all on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs your permission for some or all of its tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow: {grant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that need what you leave unticked do not run here, so the project may have little or nothing for this computer. You can allow it later, under Projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can take this back under Projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I accept these terms of use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terms of use of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I accept the terms of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{url} (not encrypted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes new accounts only on its web site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard should this computer work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one project that can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the terms of use first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One email address and password serve for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web site of {project}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses your GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No app for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs another GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May need: {grants}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you want to help with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one or several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are their projects. Untick any that you do not want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An account manager that chooses projects for the sciences that you name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Science United choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing new for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to run on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some or all of their tasks need your permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project matches. Go back to enter an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer already works for that project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its server could not be reached. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scientists need more computing than they can buy, and BOINC lets you give them yours. This computer works on their tasks when it has power to spare, and you can pause it at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this computer to work for science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects share the computer between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose by science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the sciences, and get their projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse the catalogue and tick those you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have an account or account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in, or enter any project&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOINC is already on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You decide how hard it works, and when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks give way to your own programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results go back to the scientists, and you see what you have given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is your account?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web address of a project or an account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a project in the catalogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account managers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not running. Take over its work instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on computing as before, and this window shows and controls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its password, from gui_rpc_auth.cfg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over its projects and tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it first. Tasks go on here from where they were, and its files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also stop it from starting with the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data is in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If both run, projects may cancel tasks. This runs: {command}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard BOINC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work has been taken over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client is not answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password was refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client keeps crashing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not control computing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended three times in ten minutes, so it was not started again. Its log is in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report an issue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what you did and what you expected, and paste these details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy has no address for reports. Send these details to whoever you got it from, or, if one project&apos;s tasks fail, to that project&apos;s forum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any keys, passwords and addresses found were removed. Read it before you send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy, and open the issue tracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {newer} is out. This is version {running}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client {running} knows of no newer version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {running} is up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is version {running}. This copy of the program cannot check, so look for updates where you got it, such as your system&apos;s package manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check for a new version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits of {project}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each app gets its own limits here once the project has sent it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For its “{kind}” version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores set aside for each task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads of each task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the cores to match. Not every app obeys this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks on each GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores for each GPU task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {kind} GPU {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{computer} ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VirtualBox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions of {project}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change applies from each task&apos;s next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no sandbox, so apps can use the network and your files whatever you choose here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apps run in a sandbox, away from your files. On this computer they can use the network whatever you choose here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apps run in a sandbox, away from your files and the network. Allow more only to a project that you trust and that needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be removed when its tasks are finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added by the account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses little processor time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs your own apps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a message to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{total} in all, {average} a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account&apos;s credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer&apos;s credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not asking for tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned off on the project&apos;s web site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no app for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not asking until {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{resource} tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start when idle for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn black after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my name, team and credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the manager is open or in the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display still sleeps when your system says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who passes the screen can read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any input ends it. It does not lock the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screensaver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protein as the app has folded it just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An illustration, not the task&apos;s data. It fills in with the progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bright beads shun water. The more of them touch, the lower the energy and the steadier the protein.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You paused it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is an illustration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{progress}, about {time} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit: {credit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An app&apos;s own graphics need X11 or XWayland.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Xephyr, which keeps an app&apos;s graphics apart from your desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page comes back as soon as the computer answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most {percent} of the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave {size} free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tightest limit is “{rule}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next tightest would allow {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free for projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used} used of the {allowed} that you allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used} used of {allowed}, your share of the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used} used of the {allowed} available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{project} needs {size} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space that you allow is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk itself is too full. Delete some files, or remove a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making room lets projects use up to {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk has not been measured yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the app wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status {status}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran for {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each task is listed here when it ends, with how it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task has ended yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aborted {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tasks}, {time} of work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client keeps only the last hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last {count} tasks of {app} failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{manager} has no project for this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are signed in. Choose projects on its web site, then synchronise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused your login. Enter it again in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its web site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronised. It still has no project for this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronising…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{task} for {project}: {start} to {end}. Due {deadline}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{task} for {project}: {start} to {end}. It will miss {deadline}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client does not say whether it has a sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks have no sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks run in a sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks of {project} wait for your permission: {grants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{project} needs your permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until you decide, it runs no task that needs: {grants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{project} has your permission to use: {grants}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent credit a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit lags finished work: a project first checks each result, often against another computer&apos;s, which can take days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This client does not count by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount} today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{amount} today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{amount} in a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new credit this week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No credit yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team: {team}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in no team yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task failed in the last week.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An average over about a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady for a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up {number}% in a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down {number}% in a week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks appear here as soon as a project sends some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of the task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow new lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all lines shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy lines or diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy diagnostics of {computer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard BOINC client only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For troubleshooting. Some fill the log quickly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts and pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why tasks wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests for work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests in detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers in detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs your attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show older notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems and your projects&apos; news appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This could not be loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This contacts {hosts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or GIF picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is too large to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacting the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be reached; next try {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing its tasks, to be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking no new tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running {tasks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tasks are waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for its first answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing by as a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has no tasks to give; asking again {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account: {user} · Team: {team}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account: {user}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project says: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has your permission to use: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your account manager looks after this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backup only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the web site&apos;s share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual, lately</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for its tasks only when no other project has any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set on the project&apos;s web site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your account manager sets this share, so change it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client takes its share from a web site, so change it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset or remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the science that this computer should help with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish tasks, then remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project of your account manager is removed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {project}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {count} projects?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{loss} Your account keeps the credit that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish, then remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new tasks are taken, and those in hand are finished and reported first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset {project}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset {count} projects?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{loss} Programs and data are downloaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one, you choose projects and settings for all your computers in one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused your login. Enter it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{url}, next contact at {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your login and your password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop using {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its projects and their tasks stay, and become yours to change or remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat and battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work and disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Science and account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the configuration files again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After you have edited them by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run benchmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects size their tasks by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard to work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause while one of these runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Science that you want, or do not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes effect when the manager next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show an icon in the tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start computing when the manager opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say that computing goes on when I next close the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remind me of unread notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask before stopping and quitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notify me when something needs me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s share, limits and GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections to and from other computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the log records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions and notifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On other pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the values cannot be used. It is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could ever run: no hour of the week is left for computing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could ever run: no hour of the week is left for the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could ever run: tasks would pause for sleep before you count as away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could ever run: the space to leave free is the whole disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client takes one span of hours a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This differs on {computers}. A change here replaces it there too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your account manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the web&apos;s value, or the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits that you change are kept here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your earlier settings are kept: {limits}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you change this preset, “My settings” are kept as earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sciences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes to {subject}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No to {subject}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects that label their tasks send those marked Yes first, and none marked No. A mark applies to that exact label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause only the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a program that is running, or type its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It no longer pauses anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every {hours} hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This window is not your usual manager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name, if it needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect directly to these hosts, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the proxy look up names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the proxy&apos;s name or address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can be read in two ways. Leave out thousands separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number, such as {example}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter at least {least}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter at most {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a time from 0:00 to 24:00, such as 22:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot tell when it is in use, so you count as away ({cause}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last input: {when}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: {reading}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no effect here: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elsewhere: {values}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{some} of {all}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturday and Sunday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the hours. By keyboard: arrows move, Shift marks and Space paints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preset, profile, mode, performance, power, speed, preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs, processors, threads, percent, at most, limit, in use, idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throttle, throttling, CPU time, usage, at most, fan, noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAM, at most, limit, in use, idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, non-BOINC CPU usage, above, load, busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, pause, computing, in use, active, idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, pause, computing, in use, graphics card, video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle, in use, mouse, keyboard, inactivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, idle, mouse, keyboard, standby, hibernate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, fullscreen, gaming, movie, video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, load, busy, yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, busy, delay, grace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclusive applications, apps, programs, suspend, GPU, games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>daily schedules, time of day, between, night, weekday, override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>daily schedules, time of day, between, night, transfer files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature, thermal, throttle, CPU, hot, overheating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature, thermal, throttle, hot, graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throttle, throttling, usage, graphics card, fan, noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, pause, batteries, laptop, unplugged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspend, batteries, laptop, level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prevent sleep, standby, hibernate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage, space, usage, drive, reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage, space, usage, drive, no more than, limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage, space, usage, drive, percent, total, limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bandwidth, throttle, rate, speed, limit, internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bandwidth, data cap, traffic, usage, limit, internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bandwidth, data cap, traffic, usage, limit, period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mobile data, cellular, Wi-Fi, wifi, tethering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip data verification, image files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP, SOCKS, server, port, firewall, connection, internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache, buffer, queue, store, minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache, buffer, queue, store, additional, extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applications, projects, interval, time slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>request, checkpointing, interval, write to disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave, non-GPU, applications, suspended, RAM, LAIM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page file, paging, virtual memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keywords, subjects, areas, research, locations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synchronise, synchronize, login, Science United, BAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, speed, Whetstone, Dhrystone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reread, reload, config, local prefs, cc_config, app_config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use web prefs, local preferences, clear, restore, defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>translation, locale, options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark mode, light, colours, colors, skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system tray, status icon, notification area, taskbar, menu bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run at login, autostart, startup, boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run the client, daemon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit dialog, shutdown, confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit dialog, confirmation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alerts, balloon, popup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reminder interval, news</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>screen saver, blank, idle, graphics, display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resource share, max concurrent, app_config, exclude GPU, threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remote access, GUI RPC, password, select computer, hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>event log options, diagnostic flags, debug, messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmarks started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuration read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to web preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are not set here come from {site}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resets every preference that was set here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This resets every preference that was set here, the schedule and effort too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies to: {computers}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total earned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average earned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of credit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first figures come when a project has answered or a task has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to chart yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time given, by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks finished, by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total credit of your account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average daily credit of your account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total credit earned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average daily credit earned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computers that run the standard BOINC client record no hours or tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credit is a project&apos;s tally of the work it has checked. It is not money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the chart to zoom in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Due in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} GFLOP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}% an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VM console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next try {when}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other files of this project failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}/s, {time} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files appear here while they are downloaded or uploaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is being transferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select files to retry or abort them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort this transfer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort {count} transfers?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every task that needs these files fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}, for task {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used} of the {quota} quota used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used} used, no quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today: {down} down, {up} up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last {days} days: {down} down, {up} up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report an issue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check for a new version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your projects&apos; sites appear here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{days} days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} yesterday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} tomorrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} on {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in {days} days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{days} days ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in {time}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size} TB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biology and medicine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth and climate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathematics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every computer is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No computer is running tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running {tasks} on {busy} of {total} computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing pauses once they are finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pauses at its next checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing then resumes by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers are paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks run anyway until {time}. Then your pauses apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU runs anyway until {time}. Then your pauses apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers run anyway until {time}. Then your pauses apply again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {project}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {count} projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes when the computer is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes when you are away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes when the computer is next used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes when that program ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes when there is space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing resumes by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{reason} Next try at {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{reason} Until {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop computing on “{computer}” and quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks go on from their last checkpoint when you open the manager again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be started again from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stops the task {tasks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stops the tasks {tasks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop computing and quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aborted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pausing at checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running, urgent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs disk space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≈ {percent}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, {count} cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will pause as soon as it has saved its progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be reported the next time its project is contacted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its project is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its app reports no progress, so it is estimated from the time it has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{percent} (estimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No work is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose {tasks} and {time} of work, which earns no credit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer runs the standard BOINC client, which cannot do this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{page} ({shortcut})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{page}, {count} new</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>About and help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lends your computer&apos;s spare time to science, and works with BOINC projects. It is free software under the MIT licence, independent of the BOINC project, and uses Qt under the LGPL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side bar&apos;s sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions, sorting and columns of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the manager and keep computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOINC&apos;s web site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help with BOINC projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Account</name>
    <message numerus="yes">
        <source>Add %n project(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I accept the terms of all %n project(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AccountForm</name>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same password again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Public name, seen by all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volunteer {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account key, from your page on the project&apos;s web site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your account key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your login and your password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The password needs at least %n character(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The two passwords differ. Type the same one twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a public name. It need not be your real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email address or LDAP ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email address</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Password, %n character(s) or more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgot your password?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No account, or no password?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AttachWizard</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start when I log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This applies to all %n computer(s) shown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter an address, or choose from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is offline. Connect it to the internet, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer seems to be offline. Check its connection, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{project} needs your permission. Tick what you allow, if any, then go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n project(s) could not be added. Each says why.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Connect to it, or take over its work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>Reconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n computer(s) not connected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{computer}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Lists pairs of numbers in which each equals the sum of the other&apos;s proper divisors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathematics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out how asteroids are shaped and how they spin from measurements of their brightness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astrophysics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charles University in Prague</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs jobs for researchers in many fields and at many institutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiple science areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of California, Berkeley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats climate simulations with small variations to see how much their results change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climate study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oxford University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulates the electrical signals in the heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medical physiology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>San Jorge University, Zaragoza, Spain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for spinning neutron stars in gravitational-wave, radio and gamma-ray data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Wisconsin - Milwaukee (USA), Max Planck Institute for Gravitational Physics - Hanover (Germany)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares methods for splitting up parallel algorithms in the design of logic controllers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer engineering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southwest State University (Russia)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulates proteins atom by atom on NVIDIA graphics cards, for biomedical research.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Molecular simulations of proteins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barcelona Biomedical Research Park (PRBB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps the Internet by measuring network routes from volunteers&apos; computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyber-Complex Foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs simulations for CERN&apos;s Large Hadron Collider and its detectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CERN (European Organization for Nuclear Research)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunts for formulas and faster programs that produce integer sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models our galaxy in three dimensions from sky-survey data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rensselaer Polytechnic Institute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets BOINC computers work on the cryptography and combinatorics of distributed.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptography and combinatorics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helps to split very large numbers into primes with the number field sieve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factorization of large integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>California State University Fullerton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds number fields with unusual properties, as data for number theorists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arizona State University, school of Mathematics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalogues diagonal Latin squares of order 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalogues diagonal Latin squares of order 10, on a server apart from ODLK&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for huge prime numbers of several kinds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds diagonal Latin squares that are orthogonal to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karelian Research Center, Russian Academy of Sciences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for mathematical formulas that nobody has found yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifies RNA molecules and predicts their structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Molecular biology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rechenkraft.net e.V.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts the shapes of proteins and designs new ones, for research into disease.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Washington</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for possible drugs against the virus that causes COVID-19.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biomedicine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The COVID.SI project and the Karelian Research Center of the Russian Academy of Sciences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works on the Sierpinski and Riesel problems of number theory, in many bases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts non-profit research on health and the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medical, environmental and other humanitarian research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krembil Research Institute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factors large numbers in order to extend aliquot sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings several other volunteer projects, chiefly in mathematics, to BOINC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One web site for your project accounts, teams, preferences and computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose areas of science, and it chooses the projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pool that pays in cryptocurrency for BOINC work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for Extraterrestrial Intelligence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detection and study of pulsars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detection and study of gravitational waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosmology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nanoscience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biology and Medicine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drug discovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protein research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetics and Phylogeny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disease research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancer research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mathematics and Computer Science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artificial Intelligence and Cognitive Science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oceania</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Australia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Europe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Germany</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Americas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>United States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Albert Einstein Institute for Gravitational Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CERN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth sciences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number Theory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environmental research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climate research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Czech Republic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rechenkraft.net e.V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hochschule RheinMain University of Applied Sciences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hungary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ireland</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University College Dublin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poland</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southwest State University, Russia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian Academy of Science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barcelona Biomedical Research Park</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>China</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Dayton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wright State University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Southern California</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arizona State University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Illinois</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of Warsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>International</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>University of North Dakota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holland</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COVID-19 and virology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>France</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canada</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penn State University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shenandoah University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinai University</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Africa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Egypt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComputerDialog</name>
    <message>
        <source>Connect to a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host name or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is not encrypted. Outside a network that you trust, use an SSH tunnel. The password goes in the system&apos;s key store, or in a file that only you can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password, from gui_rpc_auth.cfg on that computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a name such as attic.local, or an IP address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That computer is in the list already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComputersPage</name>
    <message>
        <source>Computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or reconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change address or password…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in a new window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} · standard BOINC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{busy} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock is {time} ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock is {time} behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{connected} of {all} connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks on {computers} stop, and go on later from their last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks on {computers} stop. Another computer cannot be started again from here, only at that computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop computing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address and password of {computers} are forgotten. Computing goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the list?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>sentences</source>
        <extracomment>{first} {second}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <extracomment>{first}; {second}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <extracomment>{first} and {second}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named</source>
        <extracomment>{name}: {text}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_no_project</source>
        <extracomment>No project yet</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_paused_until</source>
        <extracomment>Paused until {time}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_paused_until_resumed</source>
        <extracomment>Paused until you resume</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_paused_for_now</source>
        <extracomment>Paused for now</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_running</source>
        <extracomment>Running {tasks}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_running_on_cores</source>
        <extracomment>Running {tasks} on {busy} of {total} cores</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_needs_consent</source>
        <extracomment>Waiting for your decision</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_downloading</source>
        <extracomment>Downloading {tasks}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_waiting</source>
        <extracomment>{tasks} waiting to run</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_contacting</source>
        <extracomment>Contacting a project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_projects_suspended</source>
        <extracomment>Every project is paused</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_tasks_suspended</source>
        <extracomment>{tasks} paused</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status_no_tasks</source>
        <extracomment>No tasks to run</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one_task</source>
        <extracomment>1 task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks</source>
        <extracomment>{count} tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one_core_idle</source>
        <extracomment>1 core is idle.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cores_idle</source>
        <extracomment>{count} cores are idle.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one_gpu_idle</source>
        <extracomment>1 GPU is idle.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpus_idle</source>
        <extracomment>{count} GPUs are idle.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_unreachable</source>
        <extracomment>Not connected</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_failing</source>
        <extracomment>Tasks keep failing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_idle</source>
        <extracomment>Nothing is running</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_deadline</source>
        <extracomment>Deadline at risk</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_streak</source>
        <extracomment>The last {count} tasks of {app} failed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_no_tasks</source>
        <extracomment>It has no tasks, and is getting none.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_none_runs</source>
        <extracomment>It has tasks, but none of them starts.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_one_late</source>
        <extracomment>A task may miss its deadline, at {time}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble_several_late</source>
        <extracomment>{count} tasks may miss their deadlines, the first at {time}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_unsupported</source>
        <extracomment>Its client does not have this setting.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_no_key</source>
        <extracomment>The account key is not known here. Sign in to the project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_unencrypted</source>
        <extracomment>The account key would cross the network unencrypted.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_managed</source>
        <extracomment>It comes from an account manager. Sign that computer in to the same one.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_managed_there</source>
        <extracomment>Its account manager decides this.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key_needs_encryption</source>
        <extracomment>An account key is never given out over an unencrypted connection.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_days</source>
        <extracomment>Hours on single days</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_effort_hours</source>
        <extracomment>Hours with less effort</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_breaks</source>
        <extracomment>Breaks in computing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_network_breaks</source>
        <extracomment>Breaks in transfers</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_programs</source>
        <extracomment>Programs that pause computing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_gpu_programs</source>
        <extracomment>Programs that pause the GPU</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_keywords</source>
        <extracomment>Science that you want, or do not</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_keyword_counts</source>
        <extracomment>{yes} preferred, {no} excluded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_share</source>
        <extracomment>Share</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_web_share</source>
        <extracomment>as on its web site</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_no_new_tasks</source>
        <extracomment>No new tasks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_suspended</source>
        <extracomment>Paused</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_app_config</source>
        <extracomment>Limits of its apps</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_at_once</source>
        <extracomment>{count} at once</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_own_settings</source>
        <extracomment>settings of its own</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_not_added</source>
        <extracomment>not added</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_added</source>
        <extracomment>added</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_yes</source>
        <extracomment>yes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_no</source>
        <extracomment>no</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_none</source>
        <extracomment>none</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy_rate</source>
        <extracomment>{number} KB/s</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_on_battery</source>
        <extracomment>The computer is on battery power.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_asked</source>
        <extracomment>You paused it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_outside_hours</source>
        <extracomment>It is outside the hours that you set.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_benchmarks</source>
        <extracomment>The processor&apos;s speed is being measured.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_disk_limit</source>
        <extracomment>The disk limit is reached.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_no_recent_input</source>
        <extracomment>The computer has not been used for a while.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_just_started</source>
        <extracomment>The computer has only just started.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_exclusive_app</source>
        <extracomment>A program that you gave priority is running.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_cpu_busy</source>
        <extracomment>Other programs need the processor.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_quota</source>
        <extracomment>The transfer quota is used up.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_other_pause</source>
        <extracomment>The system has asked for a pause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you_paused_computing</source>
        <extracomment>You paused computing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you_paused_gpu</source>
        <extracomment>You paused the GPU</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remote_desktop</source>
        <extracomment>The GPU cannot be used during Remote Desktop</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>session_disconnected</source>
        <extracomment>The GPU cannot be used until you return to this computer&apos;s screen</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you_paused_network</source>
        <extracomment>You paused the network</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>benchmarking</source>
        <extracomment>Measuring the processor&apos;s speed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start_delay</source>
        <extracomment>Waiting a while after starting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on_battery</source>
        <extracomment>The computer is on battery power</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going_to_sleep</source>
        <extracomment>The computer is going to sleep</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>battery_low</source>
        <extracomment>The battery is below {percent:g}%</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_recent_input</source>
        <extracomment>Nobody is using the computer, so it may sleep</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full_screen</source>
        <extracomment>A program fills the screen</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cpu_busy</source>
        <extracomment>Other programs are using over {percent:g}% of the processor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metered</source>
        <extracomment>The network is metered</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in_use</source>
        <extracomment>The computer is in use</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside_computing_hours</source>
        <extracomment>It is outside the hours that you set for computing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside_network_hours</source>
        <extracomment>It is outside the hours that you set for the network</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclusive_app</source>
        <extracomment>{program} is running</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>daily_quota_used</source>
        <extracomment>The quota of {megabytes:g} MB in a day is used up</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quota_used</source>
        <extracomment>The quota of {megabytes:g} MB in {days} days is used up</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cores_allowed</source>
        <extracomment>You allow {percent:g}% of the cores</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cores_allowed_at_this_hour</source>
        <extracomment>You allow {percent:g}% of the cores at this hour</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cores_yielded</source>
        <extracomment>Other programs need the cores</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computing_paused</source>
        <extracomment>Computing is paused.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pausing</source>
        <extracomment>You asked tasks to pause at their next checkpoint.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finishing</source>
        <extracomment>You asked to finish the current tasks and then pause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_consent</source>
        <extracomment>There is no sandbox here, so tasks wait for your decision.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_suspended</source>
        <extracomment>You paused this project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_suspended</source>
        <extracomment>You paused this task.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files_downloading</source>
        <extracomment>Its files are still downloading.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restarting</source>
        <extracomment>It waits for an app to stop.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will_miss_deadline</source>
        <extracomment>It cannot meet its deadline, so other tasks go first.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_trial</source>
        <extracomment>Its app&apos;s last tasks failed, so one is tried at a time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_projects</source>
        <extracomment>No project has been added yet.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asking_for_work</source>
        <extracomment>Asking for work.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks_downloading</source>
        <extracomment>New tasks are downloading.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks_suspended</source>
        <extracomment>You paused the tasks that could run.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cores_kept_free</source>
        <extracomment>Your settings keep these cores free.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>app_limit_of_one</source>
        <extracomment>You allow 1 task of {app} at once.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>app_limit</source>
        <extracomment>You allow {count:.3g} tasks of {app} at once.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_limit_of_one</source>
        <extracomment>You allow the project 1 task at once.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_limit</source>
        <extracomment>You allow the project {count:.3g} tasks at once.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one_gpu</source>
        <extracomment>1 {kind}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpus</source>
        <extracomment>{count:.3g} {kind}s</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_network</source>
        <extracomment>It needs the network, which is paused.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_needs_network</source>
        <extracomment>The next task needs the network, which is paused.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past_deadline</source>
        <extracomment>It is past its deadline, unless the clock is wrong.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_past_deadline</source>
        <extracomment>The next task is past its deadline, unless the clock is wrong.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_file</source>
        <extracomment>It needs a new file under a name that other tasks still use.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_file</source>
        <extracomment>The next task needs a new file under a name that other tasks still use.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_memory</source>
        <extracomment>It needs more memory than your settings allow.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_needs_memory</source>
        <extracomment>The next task needs more memory than your settings allow.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_disk</source>
        <extracomment>It needs more disk space than your settings allow.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_needs_disk</source>
        <extracomment>The next task needs more disk space than your settings allow.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_core</source>
        <extracomment>It waits for a core.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_core</source>
        <extracomment>The next task waits for a core.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_cores</source>
        <extracomment>It waits for {count:.3g} free cores.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_cores</source>
        <extracomment>The next task waits for {count:.3g} free cores.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_gpu</source>
        <extracomment>It waits for its turn on the {resource}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_gpu</source>
        <extracomment>The next task waits for its turn on the {resource}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_video_memory</source>
        <extracomment>It needs more video memory than is free.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_video_memory</source>
        <extracomment>The next task needs more video memory than is free.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_memory</source>
        <extracomment>It needs more memory than your settings leave for it now.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_awaits_memory</source>
        <extracomment>The next task needs more memory than your settings leave for it now.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>postponed</source>
        <extracomment>It is postponed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_postponed</source>
        <extracomment>The next task is postponed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>postponed_because</source>
        <extracomment>It is postponed: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_postponed_because</source>
        <extracomment>The next task is postponed: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpu_missing</source>
        <extracomment>It needs {gpus}, which this computer lacks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_gpu_missing</source>
        <extracomment>The next task needs {gpus}, which this computer lacks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gpu_excluded</source>
        <extracomment>It needs {gpus}; those here are excluded or lack OpenCL.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_gpu_excluded</source>
        <extracomment>The next task needs {gpus}; those here are excluded or lack OpenCL.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_grant</source>
        <extracomment>It needs your permission to use {needs}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_needs_grant</source>
        <extracomment>The next task needs your permission to use {needs}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_virtualizer</source>
        <extracomment>It needs {virtualizer}, which was not found here.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next_needs_virtualizer</source>
        <extracomment>The next task needs {virtualizer}, which was not found here.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detecting_virtualizer</source>
        <extracomment>Looking for {virtualizer} on this computer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_new_tasks</source>
        <extracomment>You asked for no new tasks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_ended</source>
        <extracomment>The project has ended.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk_used_up</source>
        <extracomment>The disk space that you allow is used up.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uploads_stuck</source>
        <extracomment>Too many of its results wait to be uploaded.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too_many_tasks</source>
        <extracomment>It has very many tasks waiting already.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fetched_once</source>
        <extracomment>cc_config.xml asks for one round of work only.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one_task_suffices</source>
        <extracomment>It needs only one task at a time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks_need_grant</source>
        <extracomment>Its tasks need your permission to use {needs}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks_need_virtualizer</source>
        <extracomment>Its tasks need {virtualizer}, which was not found here.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_apps</source>
        <extracomment>It has no apps for the {resource}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resource_not_allowed</source>
        <extracomment>Your settings keep it off the {resource}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_work</source>
        <extracomment>It had no {resource} work when last asked.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tasks_keep_failing</source>
        <extracomment>Its {resource} tasks keep failing.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_upload</source>
        <extracomment>It will be asked once a result is uploaded.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_reached</source>
        <extracomment>It could not be reached.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked_to_wait</source>
        <extracomment>It asked not to be contacted for a while.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>buffer_full</source>
        <extracomment>There is enough work in hand.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ahead_of_share</source>
        <extracomment>It has had more than its share lately.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadlines_at_risk</source>
        <extracomment>More of its tasks could not be finished in time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backup_project</source>
        <extracomment>It is a backup project, asked only when the others have no work.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capped</source>
        <extracomment>It has enough work for the tasks that it may run at once.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time_limit</source>
        <extracomment>it ran for longer than the {seconds:,.0f} s that its project allows</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot_limit</source>
        <extracomment>it filled {size} of disk, and its project allows {bound}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory_limit</source>
        <extracomment>it needs {size} of memory; its project stated {bound}, and you allow {limit}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unstarted_late</source>
        <extracomment>it was not started by its deadline</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overdue</source>
        <extracomment>it is further past its deadline than you allow</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late_without_disk</source>
        <extracomment>it is past its deadline, and still waits for disk space</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late_without_memory</source>
        <extracomment>it is past its deadline, and still waits for memory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late_and_interrupted</source>
        <extracomment>it is past its deadline, and was interrupted {count} times without a checkpoint</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late_without_grant</source>
        <extracomment>it waited until its deadline for your permission to use {needs}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late_without_virtualizer</source>
        <extracomment>it waited until its deadline for {virtualizer}, which was not found here</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grant_declined</source>
        <extracomment>it needs {needs}, which you did not allow</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended_under_stock</source>
        <extracomment>it ended early under the standard BOINC client</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too_many_exits</source>
        <extracomment>the app stopped {count} times without finishing or checkpointing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended_by_signal</source>
        <extracomment>the app was ended by signal {signal}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended_by_windows</source>
        <extracomment>the app was ended by Windows</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exited_early</source>
        <extracomment>the app exited without finishing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed_with_signal</source>
        <extracomment>the app crashed with signal {signal}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed_with_known_signal</source>
        <extracomment>the app crashed with signal {signal} ({meaning})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed_with_status</source>
        <extracomment>the app crashed with status 0x{status:X} ({meaning})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed_with_code</source>
        <extracomment>the app crashed with exit code {code}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed_with_code</source>
        <extracomment>the app failed with exit code {code}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>illegal_instruction</source>
        <extracomment>illegal instruction</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>app_aborted</source>
        <extracomment>aborted</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arithmetic_error</source>
        <extracomment>arithmetic error</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_memory_access</source>
        <extracomment>bad memory access</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack_overflow</source>
        <extracomment>stack overflow</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out_of_memory</source>
        <extracomment>out of memory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library_missing</source>
        <extracomment>a library is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library_for_other_cpu</source>
        <extracomment>a library is for another kind of processor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library_lacks_function</source>
        <extracomment>a library lacks a function</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could_not_start</source>
        <extracomment>the app could not be started: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_output</source>
        <extracomment>its output {file} cannot be used: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output_lost</source>
        <extracomment>its output {file} was lost before it was uploaded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload_failed</source>
        <extracomment>{file} could not be uploaded: {cause} ({code})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>download_failed</source>
        <extracomment>{file} could not be downloaded: {cause} ({code})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withheld</source>
        <extracomment>{failure}, and it could not use {needs}, which the sandbox withholds</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted_by_project</source>
        <extracomment>the project no longer needs it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted_by_user</source>
        <extracomment>you aborted it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted_by_manager</source>
        <extracomment>the account manager withdrew it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version_removed</source>
        <extracomment>app_info.xml no longer names its app version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>client_exiting</source>
        <extracomment>the client was told to exit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over_swap_limit</source>
        <extracomment>tasks use more swap space than you allow</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_library</source>
        <extracomment>the library {library} is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_library_32</source>
        <extracomment>the 32-bit library {library} is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_some_library</source>
        <extracomment>a library that the app needs is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_old_library</source>
        <extracomment>the library {library} is too old: the app needs {version}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_wrong_library</source>
        <extracomment>a library that the app needs is of the wrong version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_program</source>
        <extracomment>the program {program} is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_program_or_library</source>
        <extracomment>a library or a program that the app needs is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_module</source>
        <extracomment>the Python module {module} is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_loader</source>
        <extracomment>the interpreter or the system libraries that the app needs are missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_other_computer</source>
        <extracomment>the app is for another kind of computer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_instruction</source>
        <extracomment>the app uses an instruction that this processor lacks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_memory</source>
        <extracomment>the app ran out of memory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_gpu_memory</source>
        <extracomment>the GPU ran out of memory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_gpu_driver</source>
        <extracomment>the GPU&apos;s driver is missing or too old</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_disk</source>
        <extracomment>the disk was full</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_virtualization</source>
        <extracomment>the processor&apos;s virtualization is turned off or missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_sandbox</source>
        <extracomment>the app needs {needs}, which the sandbox withholds</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_crash</source>
        <extracomment>the app crashed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_known_crash</source>
        <extracomment>the app crashed ({meaning})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_killed</source>
        <extracomment>the app was killed, as happens when memory runs out</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_child</source>
        <extracomment>a program that the app started failed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_child_code</source>
        <extracomment>the program {program} failed with exit code {code}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_child_signal</source>
        <extracomment>the program {program} was ended by signal {signal}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_child_start</source>
        <extracomment>the program {program} could not be started</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_likely</source>
        <extracomment>{cause}, to judge by its exit status</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_aborted_by_client</source>
        <extracomment>the client aborted it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_disk_limit</source>
        <extracomment>it used more disk space than its project allows</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_time_limit</source>
        <extracomment>it ran for longer than its project allows</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_memory_limit</source>
        <extracomment>it needed more memory than is allowed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_no_gpu</source>
        <extracomment>the GPU that it needs is missing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_no_start</source>
        <extracomment>the app could not be started</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_download</source>
        <extracomment>one of its files could not be downloaded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_upload</source>
        <extracomment>one of its results could not be uploaded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause_exits</source>
        <extracomment>the app kept stopping without finishing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_command</source>
        <extracomment>Install it on the computer that ran the task, with:</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_search</source>
        <extracomment>Install the package that has it. To find that:</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_package</source>
        <extracomment>Install the package that has it, on the computer that ran the task.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_project_list</source>
        <extracomment>The project&apos;s web site should say what its apps need installed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_visual_c</source>
        <extracomment>Installing Microsoft&apos;s latest Visual C++ Redistributable often helps.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_newer_system</source>
        <extracomment>Upgrade the operating system, or turn this app off on the project&apos;s web site.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_other_app</source>
        <extracomment>Turn this app off on the project&apos;s web site, and tell the project&apos;s forum.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_memory</source>
        <extracomment>Run fewer of these tasks at once, or close other programs.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_memory_limit</source>
        <extracomment>Allow more memory in Settings.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_gpu_driver</source>
        <extracomment>Install the latest driver from the GPU&apos;s maker, and restart the computer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_disk</source>
        <extracomment>Delete some files, or remove a project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_virtualization</source>
        <extracomment>Turn on VT-x or AMD-V in the computer&apos;s firmware settings.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_grant</source>
        <extracomment>If you trust the project, allow it in its permissions.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advice_forum</source>
        <extracomment>A few failures are normal. If more follow, tell the project&apos;s forum.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transfer_stopped</source>
        <extracomment>you stopped the transfer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsigned</source>
        <extracomment>the project did not sign it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_signing_key</source>
        <extracomment>the project has sent no signing key</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut_short</source>
        <extracomment>{host} sent only a part of it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot_unpack</source>
        <extracomment>it cannot be unpacked: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong_size</source>
        <extracomment>it has {size} bytes, but the project announced {announced:.0f}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong_signature</source>
        <extracomment>its signature is not the project&apos;s</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong_checksum</source>
        <extracomment>its checksum is not the announced one</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong_range</source>
        <extracomment>{host} sent another part than was asked for</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>larger_than</source>
        <extracomment>it is larger than {limit}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>announced_bytes</source>
        <extracomment>the announced {size:.0f} bytes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_checksum</source>
        <extracomment>it has no checksum, and may not have come from the project&apos;s server</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_gone</source>
        <extracomment>it is no longer on this computer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_changed</source>
        <extracomment>it changed after the app finished it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer_on_server</source>
        <extracomment>the server keeps a longer file of that name from an earlier attempt</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>local_fault</source>
        <extracomment>on this computer: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proxy_login_refused</source>
        <extracomment>the proxy refused the user name or password</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proxy_refused</source>
        <extracomment>the proxy did not connect to {host}: {answer}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through_proxy</source>
        <extracomment>{host} (through the proxy)</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http_unauthorized</source>
        <extracomment>{host} or a proxy wants another user name or password</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http_status</source>
        <extracomment>{host} answered with HTTP {status}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>certificate_not_trusted</source>
        <extracomment>the certificate of {host} is not trusted: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_secure_connection</source>
        <extracomment>no secure connection to {host}: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host_not_found</source>
        <extracomment>the name {host} was not found; are you online?</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host_timed_out</source>
        <extracomment>{host} did not answer in time</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_connection</source>
        <extracomment>no connection to {host}: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_compression</source>
        <extracomment>{host} sent damaged compressed data</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection_broke</source>
        <extracomment>the connection to {host} broke off</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reply_too_large</source>
        <extracomment>{host} sent a reply of over {size}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too_many_redirects</source>
        <extracomment>the server redirected over {count} times</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redirected_off_https</source>
        <extracomment>{host} redirected from https to unencrypted http</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_web_address</source>
        <extracomment>the project gave no http or https address</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stray_web_page</source>
        <extracomment>a web page came in place of the answer of {host}; does this network need a login?</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upload_reply_unusable</source>
        <extracomment>the server&apos;s reply is unusable: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reply_unusable</source>
        <extracomment>the reply of {host} is unusable: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_version</source>
        <extracomment>it does not begin with a version</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picture_timed_out</source>
        <extracomment>The picture did not come in time</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer_timed_out</source>
        <extracomment>The answer did not come in time</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_picture</source>
        <extracomment>No notice has that picture</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_namespaces</source>
        <extracomment>Each task runs in a sandbox of its own, with no network and none of your files.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_landlock</source>
        <extracomment>Tasks cannot read or write your files or use the network, but they can tell which files and programs exist.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_profile</source>
        <extracomment>Tasks cannot read or write your files or use the network, but they can tell which files exist.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_account</source>
        <extracomment>Tasks run under their own account, with no network and none of your files.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_token</source>
        <extracomment>Tasks cannot read your own files or change anything outside their folders, but they can use the network.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_withholds</source>
        <extracomment>Some apps may fail, since a test program could not {attempt}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_runs_more</source>
        <extracomment>Installed as a service, BOINC Desktop can run those too.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_none</source>
        <extracomment>This computer has no sandbox for tasks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_none_because</source>
        <extracomment>This computer has no sandbox for tasks ({cause}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_unavailable</source>
        <extracomment>{sandbox} is not available ({cause}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full_sandbox</source>
        <extracomment>The full sandbox</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separate_user</source>
        <extracomment>They run as a separate user.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may_change_permissions</source>
        <extracomment>They could change your files&apos; permissions.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may_end_programs</source>
        <extracomment>They could change your files&apos; permissions and end your programs.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_landlock</source>
        <extracomment>it needs Linux 6.2 or later with Landlock enabled</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_probe_failed</source>
        <extracomment>the probe failed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shell_failed</source>
        <extracomment>a shell in it ended with status {status}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_bubblewrap</source>
        <extracomment>bubblewrap is not installed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bubblewrap_failed</source>
        <extracomment>bubblewrap failed</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token_does_not_hold</source>
        <extracomment>A restricted token does not hold here ({cause}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_accounts_unusable</source>
        <extracomment>The accounts for tasks cannot be used ({cause}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sandbox_stopped</source>
        <extracomment>the sandbox has stopped working</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hosting_fails</source>
        <extracomment>{program} does not work here ({cause})</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_helpers</source>
        <extracomment>{program} needs its set-uid helpers. If you have just installed it, restart the computer; otherwise see ALLOW_HELPERS in /etc/default/boinc-desktop</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_subordinate_ids</source>
        <extracomment>Podman needs ids for the user {user} in /etc/subuid and /etc/subgid</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>docker_closed</source>
        <extracomment>the user {user} may not use Docker. Install Podman, or add that user to the group docker, which amounts to root&apos;s rights, and restart the computer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_virtualbox_driver</source>
        <extracomment>VirtualBox&apos;s kernel module, vboxdrv, is not loaded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vm_extensions_disabled</source>
        <extracomment>VirtualBox tasks need the processor&apos;s virtualization (VT-x or AMD-V), which is turned off. You can turn it on in the computer&apos;s firmware settings.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_runner</source>
        <extracomment>Tasks cannot be started: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphics_failed</source>
        <extracomment>The graphics program could not start: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphics_need_sandbox</source>
        <extracomment>Graphics programs need the full sandbox, which this computer lacks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphics_altered</source>
        <extracomment>The graphics program has been altered, so it was not started.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaiting_consent</source>
        <extracomment>Tasks wait, because this computer has no sandbox to keep them from your files.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apps_need_grants</source>
        <extracomment>Some of {project}&apos;s apps need {needs}, which the sandbox withholds.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all_tasks_need_grants</source>
        <extracomment>All of {project}&apos;s tasks need {needs}, which the sandbox withholds, so none is fetched.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_kept</source>
        <extracomment>A task failed, and is kept to be run again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>awaits_answer</source>
        <extracomment>Such tasks wait for your answer. Any not started by its deadline goes back to the project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>install_virtualizer</source>
        <extracomment>Some tasks need {virtualizer}, which was not found here. They go on within an hour of its installation. Any not started by its deadline goes back to the project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virtualizer_turned_off</source>
        <extracomment>Some tasks need {virtualizer}, which cc_config.xml turns off. Any not started by its deadline goes back to the project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virtualizer_only_on_linux</source>
        <extracomment>Some tasks need {virtualizer}, which BOINC Desktop can use only on Linux. They go back to the project at their deadline, or at once if you abort them.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>app_lacked_grants</source>
        <extracomment>The app complained that it lacks {needs}, which the sandbox withholds.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settings_change_unused</source>
        <extracomment>{file} was changed while this project&apos;s apps were running, so the change is not in use. If you made it, have the configuration files read again. If not, undo it or delete the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settings_change_used</source>
        <extracomment>{file} was changed while this project&apos;s apps were running, and is now in use. If you did not change it, one of them did: check the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grant_network</source>
        <extracomment>the network</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grant_account_key</source>
        <extracomment>your account key</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grant_containers</source>
        <extracomment>Docker or Podman</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network_opens</source>
        <extracomment>Its apps can reach the internet, other devices on your network and services on this computer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>account_key_opens</source>
        <extracomment>Its apps get your key, which gives full control of your account at this project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>virtualbox_opens</source>
        <extracomment>Its VirtualBox tasks run with no sandbox. They can use the network and every file open to the user they run as, which may be you.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>containers_opens</source>
        <extracomment>Its Docker and Podman tasks run with no sandbox, so they can use the network and every file open to the user they run as. Whoever may use Docker can usually take over the whole computer. Its apps that bring containers of their own stay in the sandbox, if this computer has the full one.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if_allowed</source>
        <extracomment>If you allow {needs}: {opens}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offer_grant</source>
        <extracomment>{problem} If you trust the project, allow it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offer_grant_command</source>
        <extracomment>{problem} If you trust the project, allow it: {command}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too_much_work</source>
        <extracomment>The project sends far more than this computer asks for. The excess is ignored.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failure_streak</source>
        <extracomment>Several tasks of {app} in a row failed. Until one succeeds, they are tried one at a time and fewer are fetched.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>see_history</source>
        <extracomment>History says how each one ended.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raise_memory_limit</source>
        <extracomment>Some tasks wait, because they need up to {size} of memory and your settings allow less. They go on if you raise the memory limit.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raise_disk_limit</source>
        <extracomment>Some tasks wait, because their temporary files need more disk space than your settings allow. They go on if you raise the disk limit or free some space.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left_out</source>
        <extracomment>That is left out, and the rest applies.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partly_read</source>
        <extracomment>What can be read applies, and otherwise the last values stay.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>config_unreadable</source>
        <extracomment>{file} cannot be read: {cause}. The last values that could be read stay in force.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_sent_by_project</source>
        <extracomment>{file} has limits for {names}, which the project has not sent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known_apps</source>
        <extracomment>The apps that it has sent are: {names}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_unusable</source>
        <extracomment>{file} cannot be used: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_unusable_notice</source>
        <extracomment>{file} cannot be used: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_unreadable</source>
        <extracomment>{file} cannot be read: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password_file_unusable</source>
        <extracomment>{file} cannot be used: {cause}. Until it can, no manager can connect.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files_lost</source>
        <extracomment>Some of the project&apos;s files were deleted or altered on this computer. Those that tasks need are downloaded again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_says</source>
        <extracomment>Message from a task: {text}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wants_connection</source>
        <extracomment>A task waits for a connection to the internet.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wants_paused_network</source>
        <extracomment>A task waits for the network, which is paused.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wants_declined_network</source>
        <extracomment>A task waits for the network, which you did not allow.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_waits</source>
        <extracomment>A task is waiting: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_https_scheduler</source>
        <extracomment>The project offers no https scheduler, so your account key travels unencrypted.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_let_in</source>
        <extracomment>The project did not let this computer in: {text}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_moved</source>
        <extracomment>The project says that its address is {url}. When convenient, add it there instead.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>managed_project_moved</source>
        <extracomment>The project says that its address is {url}. Your account manager chooses the address, so tell those who run it if this notice stays.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signing_key_refused</source>
        <extracomment>The project&apos;s new signing key was refused: {cause}. Apps signed with it do not run.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key_not_endorsed</source>
        <extracomment>the trusted key did not sign it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_sync_failed</source>
        <extracomment>Could not synchronise with {manager}: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_password_wrong</source>
        <extracomment>the password is wrong</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_failed</source>
        <extracomment>New work waits, because {cause}. Nothing saved before is lost.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_saved_yet</source>
        <extracomment>Not saved yet, because {cause}. It is carried out once it can be saved, unless the client stops first.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_unopenable</source>
        <extracomment>{file} cannot be opened: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_unwritable</source>
        <extracomment>{file} cannot be written: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk_failed</source>
        <extracomment>Nothing can be saved in {place}: {cause}. Work goes on by itself once that is put right.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results_wait</source>
        <extracomment>The results of task {task} wait to be saved: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_restored</source>
        <extracomment>The saved state was damaged or missing, and has been restored.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_from_spare</source>
        <extracomment>It comes from the spare copy, which may lack the latest changes. Check any pause or limit that you had set.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_lost</source>
        <extracomment>The saved state was damaged, and so was its spare copy. Your projects stay, but their tasks must be fetched again. Check any pause or limit that you had set.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store_kept_as</source>
        <extracomment>The damaged file is kept in the data directory as {file}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check_the_disk</source>
        <extracomment>If this happens again, check the disk.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_autostarts</source>
        <extracomment>The standard BOINC client still starts with this computer, under the same computer IDs as this app. To turn that off, run as an administrator: {command}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_ran_here</source>
        <extracomment>The standard BOINC client has run again here.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_ran_in</source>
        <extracomment>The standard BOINC client has run again in {directory}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use_only_one</source>
        <extracomment>To your projects it and this app are one computer, so they may cancel each other&apos;s tasks. Use only one of the two.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_state_damaged</source>
        <extracomment>{file} is damaged: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_state_salvaged</source>
        <extracomment>What was still whole in {file} was taken over.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_state_taken_from</source>
        <extracomment>Your projects and tasks were taken from {file}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_state_kept_as</source>
        <extracomment>A copy is kept as {file}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_in_use</source>
        <extracomment>{directory} is in use by {user}. Stop the standard BOINC client first.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_not_readable</source>
        <extracomment>You are not allowed to read {directory}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>login_token_unusable</source>
        <extracomment>The installer&apos;s login could not be used: {cause}. Add the project yourself.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_in_catalogue</source>
        <extracomment>its project is not in the catalogue</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other_manager_in_use</source>
        <extracomment>another account manager is in use</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_account_in_reply</source>
        <extracomment>it holds no account</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_session_bus</source>
        <extracomment>there is no session bus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_message_bus</source>
        <extracomment>the message bus is not running</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_not_on_bus</source>
        <extracomment>{service} is not running</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_declines</source>
        <extracomment>{service} declines</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_silent</source>
        <extracomment>no answer from {service}: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_idle_hint</source>
        <extracomment>no desktop session reports its idleness</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>desktop_needs_manager</source>
        <extracomment>only the manager can report the desktop&apos;s idle time, so keep it running</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metering_unknown</source>
        <extracomment>NetworkManager does not know</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only_x11_visible</source>
        <extracomment>under Wayland only programs that use X11 can be seen</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_active_window</source>
        <extracomment>the window manager does not say which window is active</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_power_supplies</source>
        <extracomment>the kernel lists no power supplies</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>battery_state_unknown</source>
        <extracomment>the battery does not say whether it is in use</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_sensor</source>
        <extracomment>the kernel offers no sensor for the {part}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>processor</source>
        <extracomment>processor</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_display</source>
        <extracomment>there is no display</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_local_display</source>
        <extracomment>there is no local display</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_idle_protocol</source>
        <extracomment>the compositor offers no idle protocol</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>display_refuses</source>
        <extracomment>the display does not admit this user</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_screen_saver_extension</source>
        <extracomment>the display has no screen saver extension</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_core_failed</source>
        <extracomment>The service&apos;s client failed, and will be tried again. {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_core_stopped</source>
        <extracomment>The service&apos;s client is not running.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service_stopped</source>
        <extracomment>The service is not running. To start it: {command}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_in_group</source>
        <extracomment>Only members of the group {group} may control computing here. An administrator can add you, with no need to log in again: {command}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only_administrators</source>
        <extracomment>Only this computer&apos;s administrators may control the client.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other_users_service</source>
        <extracomment>The service was installed for another user. To let everybody control it, run the installer again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_did_not_start</source>
        <extracomment>The client did not start. {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_silent</source>
        <extracomment>It does not answer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_ended_with_status</source>
        <extracomment>It ended with status {status}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_ended_with_signal</source>
        <extracomment>It ended with signal {signal}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_not_running</source>
        <extracomment>{program} is not running in {directory}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_allowed_to_read</source>
        <extracomment>You are not allowed to read {file}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing_answers</source>
        <extracomment>Nothing answers at {address}: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection_lost</source>
        <extracomment>Lost the connection to {address}: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peer_closed</source>
        <extracomment>it closed the connection</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peer_silent</source>
        <extracomment>it does not answer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_gui_rpc</source>
        <extracomment>its answer is not GUI RPC</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer_too_large</source>
        <extracomment>its answer is larger than {megabytes} MB</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>request_too_long</source>
        <extracomment>The request is longer than the {limit:,} bytes allowed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password_refused</source>
        <extracomment>The client at {address} refused the password.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported</source>
        <extracomment>That is not supported by this client ({address}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preference_unsupported</source>
        <extracomment>{name} is not supported by this client ({address}).</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core_error</source>
        <extracomment>The client answered with error {code}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer_unreadable</source>
        <extracomment>The client&apos;s answer cannot be read: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot_read</source>
        <extracomment>Cannot read {file}: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot_write</source>
        <extracomment>Cannot write {file}: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passwords_damaged</source>
        <extracomment>{file} is damaged. Mend it or delete it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing_saved</source>
        <extracomment>Nothing was saved: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_tls</source>
        <extracomment>it does not offer an encrypted connection</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_pairing</source>
        <extracomment>its message is not one of pairing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_a_code</source>
        <extracomment>A code has {digits} digits.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong_code</source>
        <extracomment>That is not the code that the computer at {address} shows.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code_not_proved</source>
        <extracomment>The computer at {address} does not know the code, so it is not the one that shows it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_code</source>
        <extracomment>That computer has no code now: it was used, or has expired. Make a new one there.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too_many_guesses</source>
        <extracomment>Too many wrong codes were tried. Make a new one on that computer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairing_hint</source>
        <extracomment>Check the address, that remote access is on there, and that no firewall is in the way.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stock_hint</source>
        <extracomment>Check the address, and that its remote_hosts.cfg or allow_remote_gui_rpc lets this computer in.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key_changed</source>
        <extracomment>The computer at {address} has another key than when it was paired, so it was refused. It may be another computer. If it was installed anew, pair with it again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_paired</source>
        <extracomment>The computer at {address} refused this device: it was revoked there, or its key has changed. Pair with it again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remote_access_off</source>
        <extracomment>Remote access is off. Turn it on first.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remote_access_failed</source>
        <extracomment>Paired devices cannot connect. {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot_listen</source>
        <extracomment>Cannot listen on port {port}: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only_until_restart</source>
        <extracomment>That holds only until the client restarts. {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code_needs_encryption</source>
        <extracomment>A code is never sent over an unencrypted connection. Make it on that computer itself.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only_from_this_computer</source>
        <extracomment>Only a program on the same computer can do that.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_device</source>
        <extracomment>No such device is paired.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot_search</source>
        <extracomment>Cannot search the local network: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_computer</source>
        <extracomment>{name} is no longer in the list.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computer_exists</source>
        <extracomment>{name} is in the list already.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several_computers</source>
        <extracomment>Several saved computers are at {address}: {names}. Give a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file_locked</source>
        <extracomment>another program keeps it locked</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_a_host_list</source>
        <extracomment>it names no host. Give a list of hosts, CSV or BoincTasks&apos; computers.xml</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_host</source>
        <extracomment>It has no host name or IP address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_port</source>
        <extracomment>Its port is not a number from 1 to 65535.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs_headings</source>
        <extracomment>The line has more than a host. For several columns, begin the file with their headings, such as: host,port,name,password</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list_has_no_password</source>
        <extracomment>The list gives no password for it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boinctasks_encrypted</source>
        <extracomment>BoincTasks has encrypted its password. Turn that off in its expert settings and import again.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_project</source>
        <extracomment>No such project</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_task</source>
        <extracomment>No such task</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_result</source>
        <extracomment>no such result</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_transfer</source>
        <extracomment>No such transfer waiting</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task_not_running</source>
        <extracomment>The task is not running.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_manager_to_sync</source>
        <extracomment>No account manager is in use</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attach_disallowed</source>
        <extracomment>Adding projects is turned off on this computer (disallow_attach)</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_change_disallowed</source>
        <extracomment>Changing the account manager is turned off here (disallow_attach)</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>detach_at_manager</source>
        <extracomment>The account manager looks after this project: remove it there</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share_set_by_manager</source>
        <extracomment>The account manager sets this project&apos;s share: change it there</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid_url</source>
        <extracomment>Invalid URL: {cause}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_a_project</source>
        <extracomment>There is no BOINC project at that address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>account_exists</source>
        <extracomment>That email address already has an account. Sign in instead.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>address_silent</source>
        <extracomment>Nothing answers at that address. Check it, and your connection.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>address_unknown</source>
        <extracomment>That address is unknown. Check its spelling, and your connection.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>address_unusable</source>
        <extracomment>That address cannot be used: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_a_web_address</source>
        <extracomment>{text} is not a web address</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offline</source>
        <extracomment>This computer has no network connection.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_unreachable</source>
        <extracomment>The project&apos;s server could not be reached. Try again later.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_unreachable_because</source>
        <extracomment>The project&apos;s server could not be reached: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_down</source>
        <extracomment>The project is down for maintenance. Try again later.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_busy</source>
        <extracomment>The project is busy. Try again in a moment.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_timed_out</source>
        <extracomment>The project did not answer in time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_error</source>
        <extracomment>The project answered with error {code}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>web_rpc_error</source>
        <extracomment>the project answered with error {code}</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_account</source>
        <extracomment>The project has no such account.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_email</source>
        <extracomment>The project does not accept that email address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_password</source>
        <extracomment>The password is wrong.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad_user_name</source>
        <extracomment>The project does not accept that name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project_gives_reason</source>
        <extracomment>{refusal} It says: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>creation_disabled</source>
        <extracomment>The project is not taking new accounts.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consent_required</source>
        <extracomment>The project needs you to accept its terms of use.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already_attached</source>
        <extracomment>This computer already works for that project.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_account_key</source>
        <extracomment>The project&apos;s answer has no account key.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ldap_needs_https</source>
        <extracomment>An LDAP password is sent only over https.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ldap_refused_by_core</source>
        <extracomment>an LDAP password is sent only over https</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not_a_manager</source>
        <extracomment>There is no account manager at that address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_unreachable</source>
        <extracomment>The account manager could not be reached. Try again later.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_unreachable_because</source>
        <extracomment>The account manager could not be reached: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_such_manager_account</source>
        <extracomment>The account manager has no such account.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no_manager</source>
        <extracomment>No account manager is in use.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_unusable</source>
        <extracomment>The account manager cannot be used: {cause}.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manager_timed_out</source>
        <extracomment>The account manager did not answer in time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>econnrefused</source>
        <extracomment>Connection refused</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>econnreset</source>
        <extracomment>Connection reset by peer</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enetunreach</source>
        <extracomment>Network is unreachable</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ehostunreach</source>
        <extracomment>No route to host</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eacces</source>
        <extracomment>Permission denied</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enoent</source>
        <extracomment>No such file or directory</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enospc</source>
        <extracomment>No space left on device</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erofs</source>
        <extracomment>Read-only file system</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edquot</source>
        <extracomment>Disk quota exceeded</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eio</source>
        <extracomment>Input/output error</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoreLink</name>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been silent for a while. It may just be busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong in the manager.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoreMeter</name>
    <message>
        <source>Processor cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Working: {busy} of %n core(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong in the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manager was changed while it was open. Close it and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has to close. Tasks keep running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks keep running. If the window misbehaves, close the manager and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These details are for a bug report. They hold no passwords, keys or names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EffortChooser</name>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose “{effort}” for: {computers}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed: {limits}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preset is chosen, so the defaults apply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>Coming up</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) may not be finished in time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastPanel</name>
    <message>
        <source>Working out the forecast…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{maker} GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many tasks to draw them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work in hand lasts more than a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work in hand lasts until about {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forecast returns when computing resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard BOINC client makes no forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is planned. Tasks appear here once they can run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>There is no sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks wait until you allow them to run without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research projects send it small tasks to work on with power that you are not using. You choose the projects, and you can pause at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lend your computer to science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run tasks without a sandbox?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project&apos;s apps could then use the network, and read or change every file open to the user that they run as. Allow it only if you trust every project that you add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>{language} (translated by a language model)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LimitHeadings</name>
    <message numerus="yes">
        <source>%n core(s), {memory}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{limits} · applies now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notifier</name>
    <message>
        <source>Tasks are waiting for your decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have %n unread notice(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>While I use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause when other programs use over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While I am away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use or away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute while I use the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the GPU while I use the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am away after no input for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause while a program fills the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as a game or a film.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up cores that other programs need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One at a time, before everything pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore other programs&apos; load for its first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours for computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hour of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours for the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the processor below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks are slowed to hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the GPU below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery and sleep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute on battery power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On battery, pause below a charge of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the computer awake while tasks run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display may still sleep. Never on battery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause after no input for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the computer go to sleep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave free at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tightest of these three limits applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most this share of the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download no faster than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload no faster than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uploads and downloads together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quota covers the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use metered networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as a phone&apos;s hotspot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept pictures that were altered on the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if your provider shrinks JPEG and PNG files. Programs are still checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep work for at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it if the computer is often offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When fetching, take up to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between tasks every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let tasks save a checkpoint at most every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep paused tasks in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise a pause loses the work done since the last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most this share of the swap space</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{in_use} of %n core(s), even when other programs are busy</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{away} of %n core(s), only while you are away</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{in_use} of %n core(s), and {away} while you are away</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{in_use} of %n core(s), {time} of the time</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{in_use} of %n core(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProjectsPage</name>
    <message numerus="yes">
        <source>%n project(s) selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>{sentence}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message numerus="yes">
        <source>%Ln task(s) still to be reported.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) failed in the last week.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The standard BOINC client counts %Ln failed task(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemoteAccess</name>
    <message>
        <source>Let other computers connect without encryption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need its password. BOINC&apos;s protocol is not encrypted, so use this only on a network that you trust. An SSH tunnel is safer, and works while this is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone on your network who has the password can then add projects and run their programs here, and anyone who listens can read the traffic, account keys included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing restarts, and tasks go on from their last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes effect when the client next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let other computers connect?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunModeActions</name>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run anyway for 1 hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause for 1 hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause for 3 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause for 8 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause until morning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause until I resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at the next checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish current tasks, then pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause “{task}” at its next checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish “{task}”, then pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Pause %n task(s) at the next checkpoint</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n task(s), then pause</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{activity} (paused until {time})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{activity} (paused)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sciences</name>
    <message numerus="yes">
        <source>%n project(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Screensaver</name>
    <message>
        <source>Screensaver</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Search the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer&apos;s settings come back as soon as it answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes go to: {computers}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved on: {computers}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected: {computers}. Your changes wait here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You changed settings under: {topics}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Side bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sparkline</name>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>More ways to pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor at {number} °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU at {number} °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{project} says: {message}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TaskPane</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at the next checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the VM console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} of work done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select tasks to see why they wait, or to act on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{loss} This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abort</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message numerus="yes">
        <source>%Ln task(s) selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Abort %Ln task(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s), {time} of work</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TasksPage</name>
    <message>
        <source>Search the tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which tasks to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by status, project and application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At risk {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No task matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, project or status.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks right now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They arrive once you add a project.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message numerus="yes">
        <source>%n attempt(s) failed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Open {app}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For: {computers}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More ways to pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last choice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Save your changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Graphics: {task}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the app&apos;s graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VM console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screensaver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This opens only on the computer that runs the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the app&apos;s graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied its address, {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xephyr could not open a window for the app&apos;s graphics.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WeekGrid</name>
    <message>
        <source>{day}, {start} to {end}: {effort}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Start the screensaver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About and help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop computing and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks keep running after this window closes. To end them, choose Pause, or Stop computing and quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
