// Audits a Dungeon Editor library and generates its floors from inside Tiled, through the `dungeon`
// command. All of Tiled's scripts share one scope, hence the function around this one.
(function () {
    "use strict";

    const title = "Dungeon Editor";
    const patienceSeconds = 120;
    // Not in the extensions folder, where any change has Tiled load all scripts again.
    const settingsFile = FileInfo.path(tiled.extensionsPath) + "/dungeon-editor.json";

    let chosenLibrary = "";
    let chosenRecipe = "";
    /** @type {Set<string>} */
    let currentIssues = new Set();

    /** @param {string} path */
    function readText(path) {
        const file = new TextFile(path, TextFile.ReadOnly);
        const text = file.readAll();
        file.close();
        return text;
    }

    /**
     * Qt takes a message for HTML if it looks like it, as a room's name may.
     * @param {string} text
     */
    function shown(text) {
        const escaped = text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
        return text.includes("<") ? `<p style="white-space: pre-wrap">${escaped}</p>` : text;
    }

    /** @param {string} text */
    function tell(text) {
        tiled.alert(shown(text), title);
    }

    /** @returns {Settings} */
    function settings() {
        try {
            return JSON.parse(readText(settingsFile));
        } catch (unreadable) {
            return {};
        }
    }

    /** @param {Settings} changes */
    function remember(changes) {
        const text = JSON.stringify(Object.assign(settings(), changes), null, 2);
        const file = new TextFile(settingsFile, TextFile.WriteOnly);
        file.write(text);
        file.commit();
    }

    /**
     * @param {string} question
     * @param {string} filter
     */
    function askForFile(question, filter) {
        return tiled.promptOpenFile
            ? tiled.promptOpenFile(FileInfo.path(openFile()), filter, question)
            : tiled.prompt(question, "", title);
    }

    function openFile() {
        return (tiled.activeAsset && tiled.activeAsset.fileName) || tiled.projectFilePath || "";
    }

    /**
     * The libraries in the nearest folder that has any. Of several, those that name the file.
     * @param {string} file
     * @returns {string[]}
     */
    function librariesAbove(file) {
        for (let below = file; below && FileInfo.path(below) !== below; ) {
            const folder = FileInfo.path(below);
            const found = File.directoryEntries(folder, File.Files)
                .filter((name) => /\.dungeon\.json$/i.test(name))
                .map((name) => FileInfo.joinPaths(folder, name));
            if (found.length > 0) {
                const name = FileInfo.fileName(file);
                return found.filter((each) => found.length === 1 || readText(each).includes(name));
            }
            below = folder;
        }
        return [];
    }

    function chooseLibrary() {
        const library = askForFile("Which library?", "Dungeon libraries (*.dungeon.json)");
        if (library) {
            chosenLibrary = library;
            remember({ library });
        }
        return library;
    }

    /** Empty if the designer cancels. */
    function findLibrary() {
        const near = librariesAbove(openFile());
        const last = settings().library || "";
        const guess = near.length === 1 ? near[0] : near.length === 0 || near.includes(last) ? last : "";
        const library = chosenLibrary || guess;
        return library && File.exists(library) ? library : chooseLibrary();
    }

    /**
     * @param {string[]} args
     * @returns {{status: number, output: string, errors: string}}
     */
    function runDungeon(args) {
        const process = new Process();
        process.codec = "UTF-8";
        process.setEnv("NO_COLOR", "1");
        // A bundled Tiled sets this to the plugins of its own Qt.
        process.setEnv("QT_PLUGIN_PATH", "");
        try {
            if (!process.start(settings().program || "dungeon", args)) {
                const program = askForFile("Where is the dungeon command?", "");
                if (!program || !process.start(program, args)) {
                    throw new Error("The dungeon command cannot be run. Put it on the PATH, or " +
                                    "choose it when asked.");
                }
                remember({ program });
            }
            if (!process.waitForFinished(patienceSeconds * 1000)) {
                process.kill();
                throw new Error(`dungeon ${args[0]} was stopped after ${patienceSeconds} seconds.`);
            }
            const errors = process.readStdErr().trim();
            return { status: process.exitCode, output: process.readStdOut(), errors };
        } finally {
            process.close();
        }
    }

    /** The command reads what is on disk. */
    function offerToSave() {
        const unsaved = tiled.openAssets.filter((asset) => asset.modified && asset.fileName);
        const names = unsaved.map((asset) => FileInfo.fileName(asset.fileName)).join(", ");
        if (names && tiled.confirm(shown(`Only saved changes count. Save ${names} first?`), title)) {
            tiled.trigger("SaveAll");
        }
    }

    /**
     * @param {TileMap} map
     * @param {Box} cells
     */
    function centreOn(map, cells) {
        tiled.mapEditor.currentMapView.centerOn((cells.x + cells.width / 2) * map.tileWidth,
                                                (cells.y + cells.height / 2) * map.tileHeight);
    }

    /**
     * @param {Finding} finding
     * @param {string} text
     */
    function jumpTo(finding, text) {
        const source = finding.source;
        if (!currentIssues.has(text)) {
            // Scripts cannot take an issue off the list.
            tell("The last audit no longer found this. Clear empties the list.");
        } else if (!source || !/\.(tmx|tmj|json)$/i.test(source.file)) {
            tell(`${text}\n\nThis is not in a Tiled map: mend it in ${title}.`);
        } else {
            const map = /** @type {TileMap | null} */ (tiled.open(source.file));
            if (map) {
                const cells = Qt.rect(source.at[0], source.at[1], source.size[0], source.size[1]);
                map.selectedArea.set(cells);
                centreOn(map, cells);
            }
        }
    }

    /**
     * Lists the library's findings in the Issues view.
     * @param {string} library
     * @returns {number} How many findings there are.
     */
    function listIssues(library) {
        const run = runDungeon(["audit", library, "--json"]);
        if (run.status > 1 || !run.output) {
            throw new Error(run.errors || `The audit ended with status ${run.status}.`);
        }
        /** @type {Finding[]} */
        const findings = JSON.parse(run.output).findings;
        currentIssues = new Set();
        for (const finding of findings) {
            const place = finding.source ? finding.source.file : library;
            const text = `${FileInfo.fileName(place)}: ${finding.message} [${finding.code}]`;
            const isQuiet = finding.intended !== undefined || finding.severity === "note";
            if (isQuiet || currentIssues.has(text)) {
                continue;
            }
            currentIssues.add(text);
            if (finding.severity === "error") {
                tiled.error(text, () => jumpTo(finding, text));
            } else {
                tiled.warn(text, () => jumpTo(finding, text));
            }
        }
        const notes = run.errors.split("\n").filter((line) => line);
        notes.forEach((note) => tiled.warn(note, () => tell(note)));
        return currentIssues.size;
    }

    /** @param {string} library */
    function audit(library) {
        offerToSave();
        if (listIssues(library) === 0) {
            tell(`The audit found nothing wrong in ${FileInfo.fileName(library)}.`);
        }
    }

    /**
     * @param {string} library
     * @returns {string[]}
     */
    function recipesOf(library) {
        try {
            // A library may have comments, and keys in any letter case.
            const text = readText(library)
                .replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\/|^\uFEFF/g, "$1")
                .replace(/"(recipes|id)"\s*:/gi, (key) => key.toLowerCase());
            /** @type {{id: string | number}[]} */
            const recipes = JSON.parse(text).recipes || [];
            return recipes.map((recipe) => String(recipe.id).trim());
        } catch (unreadable) {
            return []; // The command says where and why.
        }
    }

    function newSeed() {
        return String(1 + Math.floor(Math.random() * 999999));
    }

    /**
     * @param {string} library
     * @param {string} seed
     */
    function generate(library, seed) {
        offerToSave();
        const recipes = recipesOf(library);
        const recipe = recipes.includes(chosenRecipe) ? chosenRecipe : recipes[0] || "";
        const folder = FileInfo.joinPaths(FileInfo.path(library), "floors");
        const name = `${recipe.replace(/[\\/:*?"<>|{}.\s\x00-\x1f]+/g, "_")}-${seed}.tmx`;
        const file = FileInfo.joinPaths(folder, name);
        if (File.exists(file) && !tiled.confirm(`floors/${name} exists. Replace it?`, title)) {
            return;
        }
        File.makePath(folder);
        const choice = recipe ? ["--recipe=" + recipe] : [];
        const run = runDungeon(["generate", library, "--seed", seed, "-o", file].concat(choice));
        if (run.status !== 0 || !File.exists(file)) {
            if (run.status === 1) {
                listIssues(library);
            }
            throw new Error(run.errors || `The command ended with status ${run.status}.`);
        }
        const stale = tiled.openAssets.find((asset) => asset.fileName === file);
        if (stale) {
            tiled.reload(stale);
        }
        if (tiled.open(file)) {
            tiled.trigger("FitInView");
        }
    }

    /** @param {string} library */
    function askAndGenerate(library) {
        const recipes = recipesOf(library);
        const dialog = new Dialog("Generate a Floor");
        const recipe = dialog.addComboBox("Recipe", recipes);
        recipe.currentIndex = Math.max(0, recipes.indexOf(chosenRecipe));
        dialog.addNewRow();
        const seed = dialog.addTextInput("Seed", newSeed());
        dialog.addNewRow();
        // The dialog's fields are gone once it has closed.
        let chosenSeed = "";
        dialog.addButton("Generate").clicked.connect(() => {
            chosenRecipe = recipes[recipe.currentIndex] || "";
            chosenSeed = seed.text.trim();
            dialog.accept();
        });
        dialog.addButton("Cancel").clicked.connect(() => dialog.reject());
        if (dialog.exec() === Dialog.Accepted) {
            if (!/^\d+$/.test(chosenSeed)) {
                throw new Error(`The seed must be a whole number, not "${chosenSeed}".`);
            }
            generate(library, chosenSeed);
        }
    }

    /**
     * @param {string} id
     * @param {string} text
     * @param {() => string} find
     * @param {(library: string) => void} run
     */
    function addAction(id, text, find, run) {
        const action = tiled.registerAction(id, () => {
            try {
                const library = find();
                if (library) {
                    run(library);
                }
            } catch (error) {
                tell(error instanceof Error ? error.message : String(error));
            }
        });
        action.text = text;
        return { action: id };
    }

    const items = [
        addAction("DungeonAudit", "Audit Dungeon Library", findLibrary, audit),
        addAction("DungeonGenerate", "Generate Dungeon Floor", findLibrary,
                  (library) => generate(library, newSeed())),
    ];
    if (typeof Dialog !== "undefined") {
        items.push(addAction("DungeonGenerateWith", "Generate by Recipe and Seed...", findLibrary,
                             askAndGenerate));
    }
    items.push(addAction("DungeonChooseLibrary", "Choose Dungeon Library...", chooseLibrary, audit));
    try {
        tiled.extendMenu("Map", [{ separator: true }, ...items]);
    } catch (noMenus) {
        // Tiled is exporting from the command line.
    }
})();
