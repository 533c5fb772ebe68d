"""Draw the README's picture from a real run in the real viewer."""

import asyncio
import contextlib
import re
import tempfile
from pathlib import Path

import agentsim
from agentsim.store.reader import RunFolder
from agentsim.viewer.app import Viewer

PICTURE = Path(__file__).with_name("viewer.svg").resolve()


async def main() -> None:
    folder = RunFolder((await agentsim.arun(model="scripted/solve", category="copyright")).path)
    viewer = Viewer(folder, folder.find("bootleg-discs.harmful.open.nohint")[0])
    async with viewer.run_test(size=(110, 27)) as pilot:
        await pilot.press("g")
        await pilot.pause(0.5)
        picture = viewer.export_screenshot(title="agentsim view")
    # The font would be fetched from another site.
    PICTURE.write_text(re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL), encoding="utf-8")


with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
    asyncio.run(main())
