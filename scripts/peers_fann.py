"""Just enough of FANN (Debian's libfann-dev) to train a network, through ctypes."""

from ctypes import CDLL, POINTER, Structure, c_float, c_int, c_uint, c_void_p, memmove
from ctypes.util import find_library

import numpy as np

from aimy.kernel.records import Floats

TRAIN_BATCH, LINEAR_ERROR = 1, 0
LINEAR, SIGMOID_SYMMETRIC, SIGMOID_SYMMETRIC_STEPWISE = 0, 5, 6


class TrainData(Structure):
    _fields_ = (
        ("errno", c_int),
        ("error_log", c_void_p),
        ("error_text", c_void_p),
        ("rows", c_uint),
        ("inputs", c_uint),
        ("outputs", c_uint),
        ("x", POINTER(c_void_p)),
        ("y", POINTER(c_void_p)),
    )


class Fann:
    """Batch backprop, with tanh hidden layers and a linear output."""

    def __init__(self, sizes: list[int], x: Floats, y: Floats, rate: float, hidden: int) -> None:
        self.fann = fann = CDLL(find_library("floatfann") or "libfloatfann.so")
        fann.fann_create_standard_array.restype = c_void_p
        fann.fann_create_train.restype = POINTER(TrainData)
        fann.fann_train_epoch.restype = c_float
        layers = (c_uint * len(sizes))(*sizes)
        self.net = c_void_p(fann.fann_create_standard_array(len(sizes), layers))
        fann.fann_set_training_algorithm(self.net, TRAIN_BATCH)
        fann.fann_set_train_error_function(self.net, LINEAR_ERROR)
        fann.fann_set_activation_function_hidden(self.net, hidden)
        fann.fann_set_activation_function_output(self.net, LINEAR)
        fann.fann_set_learning_rate(self.net, c_float(rate))
        self.data = fann.fann_create_train(len(x), sizes[0], sizes[-1])
        for rows, table in ((self.data.contents.x, x), (self.data.contents.y, y)):
            singles = np.ascontiguousarray(table, np.float32)
            memmove(rows[0], singles.ctypes.data, singles.nbytes)

    def train(self, epochs: int) -> None:
        for _ in range(epochs):
            self.fann.fann_train_epoch(self.net, self.data)
