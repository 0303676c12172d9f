"""`flipcade doctor` on a real kernel. The Pi's own files in /sys are stood in for by mounts that
only the doctor sees."""

import shlex

import pytest

from harness import Device, wait_for

SPINNER = Device("Test spinner", 0xD209, 0x15A1, phys="usb-test-1/input0", keys=["BTN_LEFT"],
                 rel=["REL_X", "REL_Y"])


def stand_in(mount, file, text):
    return (f"mount -t tmpfs none {mount} && mkdir -p $(dirname {mount}/{file}) && "
            f"echo {text} >{mount}/{file}")


def complaint(guest, fault="true", prefix=""):
    script = shlex.quote(f"{fault} && {prefix} flipcade doctor")
    done = guest.call(f"unshare --mount sh -c {script}")
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout[done.stdout.index("PROBLEM"):]


def test_a_running_cabinet_is_healthy_and_undisturbed(guest, service):
    service.start()
    before = wait_for(service.status, lambda status: status["sound"] != "none")
    report = guest.run("flipcade doctor")
    print(report)
    for fact in ("service: active", "chosen: Virtual-1, 1024x768", "341x256", "scaling: cpu",
                 "QEMU USB Keyboard", "/var/lib/flipcade", "No problems found",
                 "real-time priority: granted", "locked memory: granted"):
        assert fact in report
    assert service.status() == before


def test_a_refused_priority_and_memory_lock_are_named(guest, service):
    folder = "/run/systemd/system/flipcade.service.d"
    guest.run(f"mkdir -p {folder} && printf '[Service]\\nLimitRTPRIO=0\\nLimitMEMLOCK=8M\\n' "
              f">{folder}/limits.conf && systemctl daemon-reload")
    try:
        service.start()
        text = complaint(guest)
        assert "LimitRTPRIO" in text and "LimitMEMLOCK" in text
    finally:
        guest.run(f"rm {folder}/limits.conf && systemctl daemon-reload")


@pytest.mark.parametrize("fault, cure", [
    ("mount -t tmpfs none /dev/dri", "vc4-kms-v3d"),
    ("mkdir -p /var/lib/flipcade && mount -t tmpfs none /var/lib/flipcade", "recurse=0"),
    (stand_in("/sys/module/usbhid/parameters", "mousepoll", 2**32 - 1), "usbhid.mousepoll=0"),
    (stand_in("/sys/bus/platform/devices", "raspberrypi-hwmon/hwmon/hwmon1/in0_lcrit_alarm", 1),
     "5.1 V supply"),
    (stand_in("/sys/class/thermal", "thermal_zone0/temp", 83000), "heat sink"),
], ids=["no KMS overlay", "volatile data", "slow mouse polling", "under-voltage", "heat"])
def test_a_fault_is_named_with_its_cure(guest, fault, cure):
    guest.plug(SPINNER)
    assert cure in complaint(guest, fault)


def test_missing_groups_are_named(guest):
    text = complaint(guest, prefix="setpriv --reuid=nobody --regid=nogroup --clear-groups")
    for group in ("video", "input", "audio"):
        assert group in text


def test_a_desktop_that_holds_the_screen_is_named(guest, service):
    guest.run("exec 3<>/dev/dri/card0; sleep infinity & echo $! >/tmp/holder")
    try:
        assert "desktop" in complaint(guest)
        service.start().wait(display="busy")
        assert "desktop" in complaint(guest)
    finally:
        guest.run("kill $(</tmp/holder)")
