"""Importing Chainlit on our terms. Its state is global, and its import has side effects."""

import logging
import os
import sys
from pathlib import Path
from types import ModuleType

from filelock import FileLock

from support_bot.chat.photos import MOST_IN_MESSAGE
from support_bot.desk.attachments import FORMATS, MOST_MEGABYTES
from support_bot.settings import SHIPPED


def load_chainlit(home: Path) -> None:
    """Call this before importing any module that imports Chainlit."""
    root = home / "chainlit"
    root.mkdir(parents=True, exist_ok=True)
    # Otherwise it loads the working folder's .env and writes its configuration there.
    os.environ.update(CHAINLIT_APP_ROOT=str(root), CHAINLIT_ENV_FILE=os.devnull)
    # Most of its import time goes to the tracing SDK of a hosted service that we never start.
    unused_sdk = ModuleType("traceloop.sdk")
    vars(unused_sdk)["Traceloop"] = None
    sys.modules.setdefault(unused_sdk.__name__, unused_sdk)
    with FileLock(root / "import.lock"):
        import chainlit
        from chainlit.config import SpontaneousFileUploadFeature, config

    # It warns on every page load that chainlit.md has no translation.
    logging.getLogger("chainlit").setLevel(logging.ERROR)
    # With DATABASE_URL in the environment it would start a data layer of its own.
    chainlit.data_layer(lambda: None)  # type: ignore[arg-type, return-value]
    config.root = str(SHIPPED)
    config.ui.cot, config.ui.default_theme, config.ui.language = "hidden", "light", "en-US"
    config.ui.logo_file_url = config.ui.default_avatar_file_url = "data:,"
    features = config.features
    features.edit_message = features.user_message_markdown = False
    features.user_message_autoscroll = features.assistant_message_autoscroll = False
    features.spontaneous_file_upload = SpontaneousFileUploadFeature(
        enabled=True,
        accept=[f"image/{name.lower()}" for name in FORMATS],
        max_files=MOST_IN_MESSAGE,
        max_size_mb=MOST_MEGABYTES,
    )
