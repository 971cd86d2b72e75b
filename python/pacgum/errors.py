class EngineError(RuntimeError):
    """Node could not be started, or is gone."""
