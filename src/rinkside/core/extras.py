"""Saying how to install an optional dependency that is missing."""

from importlib.util import find_spec


def require(module: str, *, extra: str, package: str, purpose: str) -> None:
    """Raise ModuleNotFoundError, with the command that mends it, unless the top-level `module` is installed."""
    if find_spec(module) is None:
        raise ModuleNotFoundError(
            f"{purpose} needs {package}, which is not installed. "
            f'Run `pip install ".[{extra}]"` in your clone of Rinkside, or `pip install {package}`.',
            name=module,
        )
