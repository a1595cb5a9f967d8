import sys
from pathlib import Path

from .site import build

build(Path(sys.argv[1]))
