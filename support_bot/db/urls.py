"""Turns a database URL, as libpq, SQLAlchemy or a hosting provider writes it, into asyncpg's."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlencode, urlsplit

from sqlalchemy import URL

from support_bot.errors import SetupError

SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
SSL_SWITCHES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
FILE_OPTIONS = {"sslrootcert", "sslcert", "sslkey", "sslcrl", "passfile"}
# asyncpg reads these itself, or hands them to the server.
PASSED_OPTIONS = FILE_OPTIONS | {
    *("host", "port", "dbname", "user", "password", "service", "target_session_attrs"),
    *("sslmode", "sslpassword", "sslnegotiation", "krbsrvname", "gsslib"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "application_name", "options"),
}
# Tuning for other drivers, with no bearing on where or how safely we connect.
IGNORED_OPTIONS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("client_encoding", "connection_limit", "pool_timeout"),
}
# Whole numbers that asyncpg or SQLAlchemy takes only as arguments, and their names there.
NUMBER_OPTIONS = {
    "connect_timeout": "timeout",
    "statement_cache_size": "statement_cache_size",
    "prepared_statement_cache_size": "prepared_statement_cache_size",
}
HOST = re.compile(r"/.*|(\[[\w:.%]+\]|[\w.-]+)(:(?P<port>[0-9]+))?")
ENCODING_HINT = "In a password, write / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D."


def engine_arguments(url: str) -> tuple[URL, dict[str, Any]]:
    """The URL and `connect_args` for `create_async_engine`. Only the latter hold the password."""
    options = _options(url.strip())
    _check_address(options)
    arguments = _take_numbers(options) | _take_tls(options)
    for name, value in options.items():
        if name not in PASSED_OPTIONS:
            # After an unencoded & in `password=`, a name is the rest of the password.
            shown = "" if re.search("[?&](ssl)?password=", url) else f": {name}"
            raise _mistake(f"has an option that is not supported{shown}.")
        if name in FILE_OPTIONS and not Path(value).is_file():
            raise _mistake(f"has a {name} file that does not exist: {value}")
    dsn = f"postgresql://?{urlencode(options)}"
    return URL.create("postgresql+asyncpg"), {"dsn": dsn, **arguments}


def _options(url: str) -> dict[str, str]:
    """Every part as a named option. As in libpq, but not in asyncpg, the query's options win."""
    if not re.match(r"postgres(ql)?(\+\w+)?://", url, re.IGNORECASE):
        raise _mistake("must look like postgresql://user:password@host:5432/database.")
    try:
        parts = urlsplit("//" + url.partition("://")[2])
    except ValueError:
        raise _mistake(f"cannot be read. {ENCODING_HINT}") from None
    credentials, _, hosts = parts.netloc.rpartition("@")
    cut_in_password = "@" in parts.path or ("@" in parts.query and hosts and not parts.path)
    if cut_in_password or "#" in url:
        raise _mistake(f"cannot be read. {ENCODING_HINT}")
    user, _, password = credentials.partition(":")
    query = parse_qs(parts.query, keep_blank_values=True)
    written = {"user": user, "password": password, "dbname": parts.path[1:], "host": hosts}
    if hosts.startswith(":") or ("host" in query and re.search(r":\d+$", hosts)):
        written["host"], _, written["port"] = hosts.rpartition(":")
    options = {name: unquote(value) for name, value in written.items()}
    for name, values in query.items():
        options[name] = ",".join(values) if name == "host" else values[-1]
    return {
        name: value
        for name, value in options.items()
        if name not in IGNORED_OPTIONS and (value or name not in PASSED_OPTIONS)
    }


def _check_address(options: dict[str, str]) -> None:
    ports = options["port"].split(",") if "port" in options else []
    for host in options["host"].split(",") if "host" in options else []:
        if not (match := HOST.fullmatch(host)):
            raise _mistake(f"has a host or port that cannot be read. {ENCODING_HINT}")
        ports += filter(None, [match["port"]])
    if not all(re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 65536 for port in ports):
        raise _mistake("needs a port from 1 to 65535.")


def _take_numbers(options: dict[str, str]) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, argument in NUMBER_OPTIONS.items():
        if (value := options.pop(name, None)) is not None:
            if not re.fullmatch("[0-9]{1,9}", value):
                raise _mistake(f"needs a whole number for {name}.")
            arguments[argument] = int(value)
    if arguments.get("timeout") == 0:  # libpq's way to say "wait for ever"
        arguments["timeout"] = None
    return arguments


def _take_tls(options: dict[str, str]) -> dict[str, Any]:
    if switch := options.pop("ssl", "").lower():
        options.setdefault("sslmode", SSL_SWITCHES.get(switch, switch))
    if options.get("sslmode", "prefer") not in SSL_MODES:
        raise _mistake(f"needs one of these for sslmode or ssl: {', '.join(SSL_MODES)}.")
    binding = options.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise _mistake("needs one of these for channel_binding: disable, prefer, require.")
    if binding == "require":
        if options.get("sslmode") == "disable":
            raise _mistake("turns TLS off, but channel_binding=require needs it.")
        # asyncpg has no channel binding. Checking the certificate also stops an impostor.
        options["sslmode"] = "verify-full"
        options.setdefault("sslrootcert", "system")
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        if "sslcert" in options:
            raise _mistake("needs a file for sslrootcert when it has an sslcert.")
        return {"ssl": True}
    return {}


def _mistake(problem: str) -> SetupError:
    return SetupError(f"SUPPORT_BOT_DATABASE_URL {problem}")
