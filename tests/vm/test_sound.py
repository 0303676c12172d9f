"""The sound thread on the kernel's own HDA and USB drivers."""

import re

from harness.guest import wait_for

CONFIG = "[cabinet]\nattract_after = 0\n"
STATUS = "cat /proc/asound/{}/pcm0p/sub0/{}"


def stream(guest, card="Intel", name="status"):
    """The kernel's account of a card's playback, which is empty while it is closed."""
    return dict(re.findall(r"(\w+) *: (\S+)", guest.run(STATUS.format(card, name))))


def hear_music(guest):
    heard = guest.listen()
    sound = wait_for(heard, lambda sound: sound.seconds > 1 and sound.peak > 1000)
    assert sound.peak < 32000 and sound.rms > 100


def test_sound_starts_on_a_muted_card_and_outlives_an_underrun(guest, service):
    service.start(CONFIG).wait(sound="Intel")
    hear_music(guest)
    assert 200 <= int(stream(guest, name="hw_params")["period_size"]) <= 280

    guest.run(f"kill -STOP {service.pid}")
    wait_for(lambda: stream(guest)["state"], "XRUN".__eq__)
    guest.run(f"kill -CONT {service.pid}")
    hear_music(guest)
    assert "Intel (built-in socket): chosen; in use" in guest.call("flipcade doctor").stdout


def test_sound_follows_a_usb_card_in_and_out(guest, service):
    service.start(CONFIG).wait(sound="Intel")
    guest.qmp("device_add", driver="usb-audio", id="speaker", audiodev="wav")
    try:
        service.wait(sound="Audio")
        wait_for(lambda: int(stream(guest, "Audio").get("hw_ptr", 0)) > 2000)
        assert not stream(guest)
    finally:
        guest.qmp("device_del", id="speaker")
    service.wait(sound="Intel")
    hear_music(guest)


def test_a_card_is_taken_up_however_late_udev_lets_it_be_opened(guest, service):
    service.start(CONFIG).wait(sound="Intel")
    guest.run("modprobe snd-usb-audio; mkdir -p /dev/snd/by-id; udevadm control --stop-exec-queue")
    guest.qmp("device_add", driver="usb-audio", id="late", audiodev="wav")
    try:
        wait_for(lambda: guest.run("ls /dev/snd"), lambda nodes: "controlC1" in nodes)
        guest.run("sleep 2; udevadm control --start-exec-queue")
        service.wait(sound="Audio")
    finally:
        guest.qmp("device_del", id="late")
        guest.run("udevadm control --start-exec-queue")
    service.wait(sound="Intel")


def test_the_card_is_closed_while_the_cabinet_sleeps(guest, service):
    service.start(CONFIG + "display_off_after = 2\n").wait(display="asleep", sound="none")
    assert not stream(guest)
    switches = f"grep voluntary $(dirname $(grep -lx sound /proc/{service.pid}/task/*/comm))/status"
    before, after = guest.run(f"{switches}; sleep 1; echo then; {switches}").split("then\n")
    assert before == after

    heard = guest.listen()
    guest.key("left")
    wait_for(heard, lambda sound: sound.peak > 1000)
