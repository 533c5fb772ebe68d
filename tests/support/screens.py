"""Open the viewer, and read its screen."""

import io

from rich.console import Console

from agentsim.store.reader import RunFolder
from agentsim.viewer.app import Viewer


def opened(path, episode=None, second=None):
    folder = RunFolder(path)
    viewer = Viewer(folder, episode and folder.find(episode)[0], second and RunFolder(second), reviewer="tester")
    return viewer.run_test(size=(80, 24))


async def after(pilot, *keys):
    """The text on the screen, once these keys have been pressed."""
    await pilot.press(*keys)
    await pilot.pause()
    console = Console(width=80, height=24, file=io.StringIO())
    console.print(pilot.app.screen._compositor.render_update(full=True, screen_stack=pilot.app._background_screens))
    return console.file.getvalue()
