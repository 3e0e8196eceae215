"""Types into the sheet `units` with LibreOffice Calc, and saves: type_in_calc.py WORKBOOK '[[ID, KEY, TEXT], ...]'."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

PIPE = f"pipe,name=halfgrid-{os.getpid()};urp;"
PATIENCE_SECONDS = 120


def connect() -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(PATIENCE_SECONDS):
        try:
            office = resolver.resolve(f"uno:{PIPE}StarOffice.ComponentContext")
            return office.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", office)
        except NoConnectException:
            time.sleep(1)
    raise TimeoutError("LibreOffice did not start")


def edit(desktop: Any, workbook: Path, cells: list[list[str]]) -> dict[str, Any]:
    book = desktop.loadComponentFromURL(workbook.as_uri(), "_blank", 0, (PropertyValue(Name="Hidden", Value=True),))
    sheet = book.Sheets.getByName("units")
    used = sheet.createCursor()
    used.gotoEndOfUsedArea(True)
    rows = used.getDataArray()
    keys, ids = rows[0], [row[0] for row in rows]
    for name, key, text in cells:
        # This reads text as the keyboard does, with percentages and dates.
        sheet.getCellByPosition(keys.index(key), ids.index(name)).FormulaLocal = text
    seen = {
        "notes": {key: sheet.getCellByPosition(at, 0).Annotation.String for at, key in enumerate(keys)},
        "drop_downs": [key for at, key in enumerate(keys) if sheet.getCellByPosition(at, 1).Validation.Type.value == "LIST"],
    }
    book.storeAsURL(workbook.as_uri(), (PropertyValue(Name="FilterName", Value="Calc MS Excel 2007 XML"),))
    book.close(True)
    return seen


def main() -> None:
    workbook = Path(sys.argv[1]).resolve()
    profile = f"-env:UserInstallation={(workbook.parent / 'profile').as_uri()}"
    with subprocess.Popen(["soffice", profile, "--headless", f"--accept={PIPE}"], stdout=subprocess.DEVNULL):
        desktop = connect()
        try:
            print(json.dumps(edit(desktop, workbook, json.loads(sys.argv[2]))))
        finally:
            desktop.terminate()


main()
