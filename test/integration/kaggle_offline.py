"""Kaggle's client class, without the sign-in that importing its package attempts."""

import importlib.util
import sys

sys.modules["kaggle"] = importlib.util.module_from_spec(importlib.util.find_spec("kaggle"))

from kaggle.api.kaggle_api_extended import KaggleApi  # noqa: E402

__all__ = ["KaggleApi"]
