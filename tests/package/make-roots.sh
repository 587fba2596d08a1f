#!/usr/bin/env bash
# make-roots.sh FOLDER DEPENDS   Makes the Debian systems that the package is tested in.
#   bare         the least that the package says it needs, and no Python
#   full         also the stock client, systemd and what else some tests need
#   containers   also Podman
# Each is made once, and again when its list of packages changes. No service starts in them.
set -euo pipefail
folder=$1
suite=$(. /etc/os-release && [ "$ID" = debian ] && echo "$VERSION_CODENAME") ||
    { echo "The package is tested on Debian, in a root of the same release." >&2; exit 1; }
bare="$2, libboinc-app7, sudo"
full="boinc-client, dbus, libc6-i386, polkitd, systemd, udev, xserver-xephyr"
containers="busybox-static, podman, crun, runc, uidmap"

inside() {
    unshare --mount --pid --fork --mount-proc="$1/proc" \
        env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive chroot "$@"
}

# derive NAME FROM PACKAGES
derive() {
    local root=$folder/$1
    [ "$(cat "$root.made" 2>/dev/null)" != "$suite $bare $3" ] || return 0
    echo "Making $root."
    rm -rf "$root" "$root.made"
    cp -a "$folder/$2" "$root"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    inside "$root" apt-get update -qq
    inside "$root" apt-get satisfy -qq --no-install-recommends -o Dpkg::Use-Pty=0 \
        -o Dpkg::Options::=--force-unsafe-io "$3" >"$root.log"
    inside "$root" apt-get clean
    rm "$root/usr/sbin/policy-rc.d"
    echo "127.0.0.1 localhost" >"$root/etc/hosts"
    echo "$suite $bare $3" >"$root.made"
}

mkdir -p "$folder"
if [ "$(cat "$folder/least.made" 2>/dev/null)" != "$suite" ]; then
    echo "Making $folder/least with debootstrap."
    rm -rf "$folder/least"
    unshare --mount debootstrap --variant=minbase "$suite" "$folder/least" >"$folder/least.log"
    echo "$suite" >"$folder/least.made"
fi
derive bare least "$bare"
derive full bare "$full"
derive containers full "$containers"

if [ ! -e "$folder/kernel" ]; then
    # The cloud kernel has NVMe and ext4 built in, so it boots with no initial RAM disk.
    image=$(inside "$folder/full" apt-cache depends linux-image-cloud-amd64 | grep -om1 'linux-image-[0-9].*')
    inside "$folder/full" sh -c "cd /tmp && apt-get download -qq $image 2>/dev/null"
    dpkg-deb --fsys-tarfile "$folder"/full/tmp/*.deb | tar -xO --wildcards './boot/vmlinuz-*' >"$folder/kernel.new"
    rm "$folder"/full/tmp/*.deb
    mv "$folder/kernel.new" "$folder/kernel"
fi
