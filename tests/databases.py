"""Real database servers. Each listens only on a socket, in a folder of its own."""

import os
import secrets
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sql

USER = "nobody" if os.geteuid() == 0 else None  # they refuse to run as root


def installed(program):
    folders = [os.environ["PATH"], "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    if not (found := shutil.which(program, path=os.pathsep.join(map(str, folders)))):
        pytest.skip(f"{program} is not installed")
    return Path(found).resolve()


@contextmanager
def own_folder():
    with tempfile.TemporaryDirectory(prefix="slotwise-db-") as folder:
        if USER:
            shutil.chown(folder, USER)
        yield Path(folder)


@contextmanager
def running(command, socket):
    log = socket.with_name("log")
    with (
        log.open("w") as output,
        subprocess.Popen(command, user=USER, stdout=output, stderr=output) as process,
    ):
        try:
            while not socket.exists():
                assert process.poll() is None, log.read_text()
                time.sleep(0.02)
            yield process
        finally:
            process.kill()


class DatabaseServer:
    def __init__(self, address, first, process=None):
        self._address, self._first, self.process = address, first, process

    def new_database(self):
        name = f"store_{secrets.token_hex(4)}"
        options = {"poolclass": sql.NullPool, "isolation_level": "AUTOCOMMIT"}
        with sql.create_engine(self._address.format(self._first), **options).connect() as server:
            server.exec_driver_sql(f"CREATE DATABASE {name}")
        return self._address.format(name)


class Postgres(DatabaseServer):
    def __init__(self, folder):
        super().__init__(f"postgresql+psycopg://slotwise@/{{}}?host={folder}", "postgres")
        self._programs, self.folder = installed("initdb").parent, folder
        self._run("initdb", "-U", "slotwise", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        """A killed process loses nothing without fsync, and recovers far sooner."""
        options = f"-c listen_addresses= -c fsync=off -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", "log")

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=USER, check=True, capture_output=True)


@pytest.fixture(scope="session")
def postgres():
    with own_folder() as folder:
        cluster = Postgres(folder)
        cluster.start()
        yield cluster
        cluster.crash()


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    """It pools transactions, and wipes the session after each, so nothing can rely on one."""
    with own_folder() as folder:
        (folder / "ini").write_text(
            f"[databases]\n* = host={postgres.folder} user=slotwise\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nauth_type = any\npool_mode = transaction\n"
            "server_reset_query_always = 1\nserver_idle_timeout = 2\nserver_login_retry = 0\n"
        )
        with running([installed("pgbouncer"), folder / "ini"], folder / ".s.PGSQL.6432") as process:
            address = f"postgresql+psycopg://slotwise@/{{}}?host={folder}&port=6432"
            yield DatabaseServer(address, "postgres", process)


@pytest.fixture(scope="session")
def mariadb():
    """With the settings of an old shop's: Latin-1, local time, and values cut to fit."""
    with own_folder() as folder:
        command = [installed("mariadbd"), "--no-defaults", f"--datadir={folder}"]
        command += [f"--socket={folder}/socket", "--skip-networking", "--skip-grant-tables"]
        command += ["--character-set-server=latin1", "--default-time-zone=+05:00", "--sql-mode="]
        command += ["--innodb-log-file-size=8M", "--innodb-flush-method=nosync"]
        with running(command, folder / "socket") as process:
            address = f"mysql+pymysql://slotwise@/{{}}?unix_socket={folder}/socket&ssl_disabled=1"
            yield DatabaseServer(address, "", process)


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty one: on sqlite, postgresql, pgbouncer or mariadb."""

    def new(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/shop.db"
        return request.getfixturevalue("postgres" if kind == "postgresql" else kind).new_database()

    return new
