"""Logging in to PTT with the account that the config names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from pbem.channels.ptt.site import Failure, Limited, LockedOut, Session
from pbem.config.passwords import read_password
from pbem.errors import Trouble
from pbem.moderator.home import Home
from pbem.moderator.posting.account import LIMIT, AccountFile


@contextmanager
def logged_in(home: Home, file: AccountFile) -> Iterator[Session]:
    """Log in, unless PTT has limited the account, and keep its record. Raises `Failure`."""
    account = file.record
    if until := account.limit(home.now()):
        raise Failure(f"PTT has limited the account (使用限制) until {until:%Y-%m-%d %H:%M} UTC")
    try:
        with closing(_log_in(home, file)) as session:
            yield session
        account.clear(LIMIT)
    except Limited as limited:
        account.note_limit(limited, home.now())
        file.save()
        raise


def _log_in(home: Home, file: AccountFile) -> Session:
    login = file.record.login
    login.tried = home.now()
    file.save()
    try:
        session = _open(home)
    except LockedOut as error:
        login.lock(f"{error}, so it is not tried until `pbem doctor` has logged in", home.now())
        raise
    except Failure as error:
        login.message = f"pbem cannot log in to PTT: {error}"  # `begin_visit` has counted it
        raise
    else:
        login.succeed(home.now())
    finally:
        file.save()
    return session


def _open(home: Home) -> Session:
    if (ptt := home.config.ptt) is None:
        raise Failure("pbem.yaml has no ptt account")
    try:
        from pbem.channels.ptt.session import LiveSession

        password = read_password(ptt.password, home.path)
    except ImportError:
        raise Failure("the extra `ptt` is not installed; install pbem as pbem[ptt]") from None
    except Trouble as error:
        raise Failure(str(error)) from None
    return LiveSession.open(ptt.url, ptt.origin, ptt.timeout, ptt.user, password)
