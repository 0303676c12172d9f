"""The picture comes, and comes back, on a real kernel's virtio-gpu."""

from PIL import ImageChops, ImageStat

from harness.guest import wait_for

CONNECTOR = "Virtual-1"
CONSOLE_COLOURS = 16


def set_connector(guest, state):
    guest.run(f"echo {state} >/sys/class/drm/card0-{CONNECTOR}/status")


def difference(first, second):
    return sum(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def wait_for_moving_picture(guest, size=(1024, 768)):
    """Unlike a console or a test card, the selector has many colours and changes."""
    def is_selector(picture):
        return picture.size == size and picture.getcolors(CONSOLE_COLOURS) is None

    first = wait_for(guest.screen, is_selector)
    return wait_for(guest.screen, lambda later: is_selector(later) and difference(first, later))


def test_coins_count_while_the_screen_is_off_and_the_picture_returns(guest, service):
    set_connector(guest, "off")
    service.start("[coins]\nmode = coin\n[controls]\ncoin_keys = yes\n")
    service.wait(display="none", controls=1)
    pid = service.pid
    for credits in (1, 2):
        guest.coin()
        service.wait(display="none", credits=credits)
        set_connector(guest, "detect")
        service.wait(display=CONNECTOR)
        wait_for_moving_picture(guest)
        set_connector(guest, "off")
        service.wait(display="none")
    assert service.pid == pid


def test_it_waits_for_another_master_to_leave(guest, service):
    holder = guest.run("sleep infinity <>/dev/dri/card0 >/dev/null 2>&1 & echo $!").strip()
    try:
        wait_for(lambda: guest.run("cat /sys/kernel/debug/dri/0/clients").count("\n") > 1)
        service.start().wait(display="busy")
    finally:
        guest.run(f"kill {holder}")
    service.wait(display=CONNECTOR)
    wait_for_moving_picture(guest)


def test_mode_and_rotation_change_while_it_runs(guest, service):
    config = "[cabinet]\nattract_after = 600\n[display]\nmode = {}\nrotate = {}\n".format
    service.start(config("800x600", 90))
    clockwise = wait_for_moving_picture(guest, (800, 600))
    service.reload(config("800x600", 270))
    wait_for(guest.screen, lambda turned: 2 * difference(turned.rotate(180), clockwise)
             < difference(turned, clockwise))
    service.reload(config("13.5 720 739 801 858 240 244 247 262 -hsync -vsync", 0))
    wait_for_moving_picture(guest, (720, 240))
