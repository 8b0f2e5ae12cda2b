"""Print the OpenAPI description: `python -m riotact.service.api > openapi.yaml`."""

import sys

from flask import Flask

from riotact.service.api.openapi import as_yaml, register
from riotact.service.api.sections import SECTIONS

sys.stdout.buffer.write(as_yaml(register(Flask(__name__), SECTIONS)).encode())
