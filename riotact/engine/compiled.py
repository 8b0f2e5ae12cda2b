"""Whether this engine was compiled. Either way it gives the same rulings."""


def is_compiled() -> bool:
    return not hasattr(is_compiled, "__code__")
