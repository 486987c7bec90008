// Installs the programs named as arguments (default: all) that are missing, or says how to.
import { execFileSync, spawnSync } from 'node:child_process';
import { findCommand, type Program, programs } from './programs.ts';

const wanted = (
  process.argv.length > 2 ? process.argv.slice(2) : Object.keys(programs)
) as Program[];
const missing = wanted.map((name) => programs[name]).filter((it) => !findCommand(...it.commands));

/** Not every system with apt has a package of Chromium's headless shell. */
function packages(): string[] {
  const shell = 'chromium-headless-shell';
  const hasShell = spawnSync('apt-cache', ['show', shell]).status === 0;
  return missing.map((it) => (it === programs.chromium && hasShell ? shell : it.apt));
}

if (missing.length > 0 && process.getuid?.() === 0 && findCommand('apt-get')) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  const names = packages();
  console.log(`Installing with apt: ${names.join(' ')}`);
  execFileSync('apt-get', ['install', '-y', '-qq', ...names], { stdio: 'inherit', env });
} else if (missing.length > 0) {
  const line =
    process.platform === 'darwin'
      ? `brew install ${missing.map((it) => it.brew).join(' ')}`
      : `sudo apt-get install -y ${packages().join(' ')}`;
  console.error(`Some programs are missing. Run this, then try again:\n\n  ${line}\n`);
  process.exit(1);
}
