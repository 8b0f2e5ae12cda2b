"""Print the OpenAPI description: `python -m service.api > openapi.yaml`."""

import sys

from flask import Flask

from service.api.app import SECTIONS
from service.api.openapi import as_yaml, register

sys.stdout.buffer.write(as_yaml(register(Flask(__name__), SECTIONS)).encode())
