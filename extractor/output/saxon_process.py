"""A script that applies ./stylesheet.xsl to ./records.xml, cut off from every other file and from the network."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_FEATURE = "http://saxon.sf.net/feature/"
_MEMORY = 4 * 2**30


def main() -> None:
    from saxonche import PySaxonApiError, PySaxonProcessor

    # Saxon prints each error over many lines, and then raises it too.
    errors = os.fdopen(os.dup(2), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    saxon = PySaxonProcessor(license=False)
    source = saxon.parse_xml(xml_file_name=str(Path("records.xml").resolve()))
    stylesheet = Path("stylesheet.xsl").read_text(encoding="utf-8")
    saxon.set_configuration_property(_FEATURE + "allowedProtocols", "")
    saxon.set_configuration_property(_FEATURE + "allow-external-functions", "false")
    if sys.platform != "win32":
        import resource

        # Saxon's settings can be replaced from within a stylesheet. A process that may open nothing more cannot.
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
        with suppress(ValueError):  # a lower limit is set already
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    try:
        executable = saxon.new_xslt30_processor().compile_stylesheet(stylesheet_text=stylesheet, encoding="utf-8")
        executable.set_property("!encoding", "UTF-8")
        executable.set_global_context_item(xdm_item=source)
        sys.stdout.buffer.write((executable.transform_to_string(xdm_node=source) or "").encode())
    except PySaxonApiError as error:
        print(str(error).replace(f" of {Path.cwd().as_uri()}/", ""), file=errors, flush=True)
        sys.exit(1)


if __name__ == "__main__":
    main()
