"""Understanding free wording, with a model that is made from the app's own declaration."""

from .model import Model
from .reader import ModelReader
from .training.files import ModelError, decode, encode, load, model_path, save
from .training.quality import Report
from .training.serving import load_or_train
from .training.trainer import Training, train

__all__ = [
    "Model",
    "ModelError",
    "ModelReader",
    "Report",
    "Training",
    "decode",
    "encode",
    "load",
    "load_or_train",
    "model_path",
    "save",
    "train",
]
