// A file system in memory, with the calls of Node that Go's runtime makes. It has one folder.

const disk = new Map(); // by name, the files: an ino, some bytes and how many of them are in use

function newFile(bytes = new Uint8Array()) {
  newFile.count = (newFile.count ?? 1) + 1;
  return { ino: newFile.count, bytes, size: bytes.length };
}

{
  const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
  const folder = { ino: 1, size: 0 };
  const opened = [0, 1, 2].map(() => ({ file: newFile(), at: 0 }));
  const fail = (code) => { throw Object.assign(new Error(code), { code }); };
  const nameOf = (path) => path.replace(/^(\.?\/)+|^\.$/, "").replace(/^\.$/, "");
  const find = (path) => (nameOf(path) === "" ? folder : disk.get(nameOf(path)) ?? fail("ENOENT"));
  const status = (file) => ({
    dev: 1, ino: file.ino, mode: file === folder ? 0o40777 : 0o100666, nlink: 1, uid: 0, gid: 0, rdev: 0, size: file.size,
    blksize: 4096, blocks: 0, atimeMs: 0, mtimeMs: 0, ctimeMs: 0, isDirectory: () => file === folder,
  });
  const calls = {
    open(path, flags) {
      const name = nameOf(path);
      if (flags & constants.O_EXCL && disk.has(name)) fail("EEXIST");
      if (flags & constants.O_CREAT && !disk.has(name) && !name.includes("/")) disk.set(name, newFile());
      const file = find(path);
      if (flags & constants.O_DIRECTORY && file !== folder) fail("ENOTDIR");
      if (flags & constants.O_TRUNC) file.size = 0;
      return opened.push({ file, at: flags & constants.O_APPEND ? file.size : 0 }) - 1;
    },
    read(fd, buffer, offset, length, position) {
      const { file, at } = opened[fd], start = position ?? at;
      if (file === folder) fail("EISDIR");
      const part = file.bytes.subarray(start, Math.min(start + length, file.size));
      buffer.set(part, offset);
      if (position === null) opened[fd].at += part.length;
      return part.length;
    },
    write(fd, buffer, offset, length, position) {
      const part = buffer.subarray(offset, offset + length);
      if (fd <= 2) return printed(fd, part);
      const { file, at } = opened[fd], end = (position ?? at) + length;
      if (end > file.bytes.length) {
        const larger = new Uint8Array(2 * end);
        larger.set(file.bytes);
        file.bytes = larger;
      }
      file.bytes.set(part, end - length);
      file.size = Math.max(file.size, end);
      if (position === null) opened[fd].at = end;
      return length;
    },
    rename(from, to) {
      const file = find(from);
      disk.delete(nameOf(from));
      disk.set(nameOf(to), file);
    },
    unlink(path) { disk.delete(nameOf(path)) || fail("ENOENT"); },
    close(fd) { delete opened[fd]; },
    stat: (path) => status(find(path)),
    lstat: (path) => status(find(path)),
    fstat: (fd) => status(opened[fd].file),
    readdir: () => [...disk.keys()],
    readlink: () => fail("EINVAL"),
    mkdir: () => fail("EPERM"),
    rmdir: () => fail("EPERM"),
    fchmod() {},
    fsync() {},
  };
  globalThis.fs = { constants, writeSync: (fd, bytes) => printed(fd, bytes) };
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...args) => {
      const reply = args.pop();
      let error = null, result;
      try {
        result = call(...args);
      } catch (e) {
        error = e instanceof RangeError ? Object.assign(e, { code: "ENOSPC" }) : e;
      }
      reply(error, result);
    };
  }
  globalThis.process = { pid: 1, ppid: 0, cwd: () => "/" };
}
