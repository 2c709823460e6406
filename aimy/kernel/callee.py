"""Compiles a kernel that another calls only as far as LLVM's intermediate code.

Numba optimises each function with all its callees and makes machine code of it. A kernel ten calls
deep would so be optimised ten times, to be run from just one of them. Here that is done once, in
the kernel that Python calls, which takes a quarter off the time of a first run.
"""

from typing import Any

from llvmlite.binding import Linkage, parse_assembly
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler

NEEDLESS_PASSES = {"inline_closure_likes", "inline_overloads", "nopython_rewrites"}
"""They look for closures and array expressions, which no kernel has, and take a fifteenth."""


class CalleeCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.library = _Unoptimised(self.state.targetctx.codegen(), "callee")
        self.state.library.enable_object_caching()

    def define_pipelines(self) -> list[Any]:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [p for p in pipeline.passes if p[0].name() not in NEEDLESS_PASSES]
        pipeline.finalize()
        return [pipeline]


class _Unoptimised(JITCodeLibrary):  # type: ignore[misc]
    _final_module: Any

    def _optimize_functions(self, module: Any) -> None:
        """Numba would also set its passes up for each function that is only declared."""
        module.data_layout = self._codegen._data_layout
        for function in (each for each in module.functions if not each.is_declaration):
            passes, builder = self._codegen._function_pass_manager()
            passes.run(function, builder)

    def _optimize_final_module(self) -> None:
        """Keep its functions for callers to link. Numba is left only the variable that it sets."""
        self._shared_module = module = self._final_module
        for function in module.functions:
            if function.linkage == Linkage.external and not function.is_declaration:
                function.linkage = Linkage.linkonce_odr
        variables = (each for each in module.global_variables if each.linkage == Linkage.common)
        self._final_module = parse_assembly("\n".join(map(str, variables)))
