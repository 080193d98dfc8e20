"""The site's settings, with a throw-away data folder and none of the developer's environment."""

import atexit
import os
import shutil
import tempfile

for _name in [
    n for n in os.environ if n.startswith("KNOBEL_") and not n.startswith("KNOBEL_TEST_")
]:
    del os.environ[_name]
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(_name, None)
os.environ["KNOBEL_DATA"] = tempfile.mkdtemp(prefix="knobel-test-")
atexit.register(shutil.rmtree, os.environ["KNOBEL_DATA"], ignore_errors=True)
if os.environ.get("KNOBEL_TEST_DATABASE") == "postgresql":
    os.environ["DATABASE_URL"] = os.environ["KNOBEL_TEST_POSTGRES"]

from knobel.settings import *  # noqa: E402, F403
from knobel.settings import DATA, DATABASES  # noqa: E402

# In a file, so that threads have connections and locks of their own, as they do in a real site.
_name = f"knobel_test_{os.getpid()}"
DATABASES["default"]["TEST"] = {
    "NAME": _name if os.environ.pop("DATABASE_URL", "") else str(DATA / _name)
}
DATABASES["default"]["CONN_MAX_AGE"] = 0
