"""A kernel calling another that is chosen at run time, much as C calls through a pointer.

The match calls each bot this way. It therefore compiles once for all bots, and a mode compiles
only the bots that it uses. Numba's own function arguments would defeat its cache.
"""

from collections.abc import Callable
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import numba
from llvmlite import ir
from numba.core.types import CompileResultWAP
from numba.extending import intrinsic, overload


class Plug:
    code: int
    """Address of a `plug_kernel`."""
    state: int
    """Address of the record that it takes first."""


class Connection:
    """Points a plug at a function and its state. Keep this for as long as the plug is used.

    `others` are examples of the records that `call` will pass after the state.
    """

    def __init__(self, plug: Plug, function: Callable[..., None], state: Any, *others: Any) -> None:
        self.function, self.state = function, state
        plug.state = state.base.ctypes.data
        _connections[plug.state] = self
        if not numba.config.DISABLE_JIT:
            plug.code = _address(function, *(record.dtype for record in (state, *others)))


@cache
def _address(function: Any, *layouts: Any) -> int:
    signature = numba.void(*map(numba.from_dtype, layouts))
    compiled: Any = CompileResultWAP(function.get_compile_result(signature))
    return int(compiled.address)


_connections: WeakValueDictionary[int, Connection] = WeakValueDictionary()


def call(plug: Plug, first: object, second: object, third: object) -> None:
    """Call the plugged function with its state and three records. This body runs uncompiled."""
    connection = _connections[plug.state]
    connection.function(connection.state, first, second, third)


def _call_address(_: Any, code: Any, state: Any, first: Any, second: Any, third: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        address, state_address, *records = arguments
        pointers = [builder.inttoptr(state_address, records[0].type), *records]
        function = ir.FunctionType(ir.VoidType(), [pointer.type for pointer in pointers])
        builder.call(builder.inttoptr(address, function.as_pointer()), pointers)

    return numba.void(code, state, first, second, third), generate


_call_compiled = intrinsic(_call_address)
overload(call, strict=False)(
    lambda plug, first, second, third: (
        lambda plug, first, second, third: _call_compiled(
            plug.code, plug.state, first, second, third
        )
    )
)
