import { wordSet } from '../text.js';

/** Programs of the system, which check, build and release nothing whatever their arguments say. */
export const UTILITIES = wordSet(`
  7z apk apt apt-get add-apt-repository awk base64 bc brew bzip2 cat chmod choco chown cksum cmp codesign column comm
  command cp curl cut cygpath date dd df diff dnf dpkg du emulate envsubst expr file find getent gh git glab gpg grep gunzip gzip
  head hostname id install jq kill ldd ln locale ls lsof md5 md5sum mkdir mktemp mount mv nc netstat nproc open openssl
  pacman paste patch pgrep pkill print printenv ps rg rm rmdir rsync scp security sed seq service sha1sum sha256sum sha512sum
  shasum snap sort ss ssh ssh-add ssh-agent ssh-keygen ssh-keyscan stat strip sync sysctl systemctl tail tar tee touch tr
  tree truncate uname uniq unzip useradd wc wget where whoami winget xz yes yq yum zip zstd`);
