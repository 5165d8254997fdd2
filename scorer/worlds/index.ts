// Running a user's worlds. Code outside the scorer imports only from here.
export { defaultExport, KIT, type Modules, pathsFrom } from "./modules.js";
export { ownSuite, type PackedWorlds, type StoredFolder, storedFolderLoader, unpackWorlds } from "./suite.js";
