## What the site's page says while the editor is not running. These take no arguments.

site-loading = Loading halfgrid…
site-no-webgl = halfgrid draws with WebGL, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or use another browser.
site-not-loaded = halfgrid could not be loaded. Check your connection, and try again.
site-stopped = halfgrid stopped because of a fault of its own. Your work up to a moment ago is kept.
site-try-again = Try again
site-other-tab = halfgrid is open in another tab. One tab works at a time, so that neither overwrites the other.
site-work-here = Work here instead
