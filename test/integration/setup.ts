import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../io/package-root.js";

export default function installPythonPackages() {
  const options = { cwd: PACKAGE_ROOT, stdio: "inherit" };
  if (!existsSync(join(PACKAGE_ROOT, ".venv"))) execFileSync("python3", ["-m", "venv", ".venv"], options);
  execFileSync(
    ".venv/bin/pip",
    ["install", "--quiet", "--disable-pip-version-check", "-r", "test/integration/requirements.txt"],
    options,
  );
}
