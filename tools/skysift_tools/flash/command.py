"""`skysift flash`."""

from pathlib import Path

import click

from skysift.command import PATH
from skysift.errors import UsageError
from skysift_tools.flash.card import PIS, RELEASES

NEXT_STEPS = """
1. Open {config} and set the camera's angle: without it or a gimbal, finds have no coordinates.
2. Eject the card and start the Pi with the internet in reach, by Imager's Wi-Fi or by cable.
3. Wait until it has installed. It writes how that went to skysift-install.log on this drive.
No login was added: yours is the one set in Imager."""


@click.command()
@click.argument("boot", metavar="BOOT_PARTITION", type=PATH)
@click.option("--board", required=True, metavar="NAME", help=f"One of {', '.join(PIS)}.")
@click.option(
    "--system", type=click.Choice(list(RELEASES.values())), help="The card's release. Read from its kernel if left out."
)
@click.option("--dry-run", is_flag=True, help="Check the card and list the changes. Nothing is fetched or written.")
def flash(boot: Path, board: str, system: str | None, dry_run: bool) -> None:
    """Prepare a Raspberry Pi OS Lite card, so that the Pi installs skysift and runs it at power-on.

    BOOT_PARTITION is the card's drive named bootfs, such as E: or /Volumes/bootfs, after Raspberry Pi Imager has
    written it. Imager's settings are kept. Flashing a card that has flown upgrades it, and keeps config and flights.
    """
    from skysift.console import Console
    from skysift_tools.flash.prepare import CONFIG, prepare

    say = Console().say
    try:
        prepare(boot, board, system, dry_run, say)
    except OSError as error:
        raise UsageError(
            f"Cannot use {error.filename or boot}: {error.strerror}. Check the card and its reader, and flash again."
        ) from None
    if not dry_run:
        say(NEXT_STEPS.format(config=boot / CONFIG))
