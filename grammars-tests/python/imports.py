#!/usr/bin/env python3
from __future__ import annotations
import os, os.path, a.b as c  # a comment
from subprocess import run, Popen as Process
from .. import sibling
from .package . module import (
    one,  # another
)
from shutil import *
