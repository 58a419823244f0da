"""The errors that a user can put right. Each is one line: the value, the cause and the fix."""


class FieldwiseError(Exception):
    """Bad input. The command prints the message, without a traceback."""


class DocumentError(FieldwiseError):
    """One file cannot be read. A batch goes on without it."""


class DataError(FieldwiseError):
    """A data set's labels or schema cannot be used."""


class ModelError(FieldwiseError):
    """A model folder, checkpoint or encoder cannot be loaded or written."""


class ConfigError(FieldwiseError):
    """A recipe, stage or sweep cannot work as configured."""


class TooFewDocumentsError(ConfigError):
    """More shots were asked for than the data holds. A sweep skips such a run."""


def check_least(settings: object, group: str, **least: int) -> None:
    """Refuse an attribute that is below its bound. group: its options' prefix, such as "data"."""
    for name, bound in least.items():
        if (value := getattr(settings, name)) < bound:
            raise ConfigError(f"{group}.{name} is {value}. Choose {bound} or more.")
