"""Print the OpenAPI description: `python -m service.api > openapi.yaml`."""

import sys

from flask import Flask

from service.api.openapi import as_yaml, register
from service.api.sections import SECTIONS

sys.stdout.buffer.write(as_yaml(register(Flask(__name__), SECTIONS)).encode())
