// Runs the extension in Tiled, with a `tiled` that answers dialogs and notes what is reported.
// The test puts `extensionFile` before this.
(function () {
    /** @type {{text: string, jump: () => void}[]} */
    const issues = [];
    /** @param {string} line */
    const say = (line) => console.log("@ " + line);
    /** @type {(severity: "error" | "warn") => Tiled["error"]} */
    const report = (severity) => (text, jump) => {
        issues.push({ text, jump });
        say(`${severity}: ${text}`);
        tiled[severity](text, jump);
    };
    /** @type {Omit<Tiled, "prompt" | "activeAssetChanged">} */
    const spy = {
        error: report("error"),
        warn: report("warn"),
        alert: (text) => say("alert: " + text),
        confirm: () => true,
        get activeAsset() { return tiled.activeAsset; },
        get openAssets() { return tiled.openAssets; },
        get mapEditor() { return tiled.mapEditor; },
        extensionsPath: tiled.extensionsPath,
        open: (path) => tiled.open(path),
        reload: (asset) => tiled.reload(asset),
        trigger: (action) => tiled.trigger(action),
        registerAction: (id, run) => tiled.registerAction(id, run),
        extendMenu: (menu, items) => tiled.extendMenu(menu, items),
    };

    /**
     * Tiled's own dialog, in which a seed is typed and Generate is pressed.
     * @param {string} title
     * @returns {Dialog}
     */
    function AnsweredDialog(title) {
        const dialog = new Dialog(title);
        let pressGenerate = () => {};
        let isAccepted = false;
        return {
            addComboBox: (label, items) => dialog.addComboBox(label, items),
            addTextInput: (label) => dialog.addTextInput(label, " 77 "),
            addButton: (text) => {
                const button = dialog.addButton(text);
                if (text === "Generate") {
                    pressGenerate = () => button.click();
                }
                return button;
            },
            addNewRow: () => dialog.addNewRow(),
            accept: () => {
                isAccepted = true;
                dialog.accept();
            },
            reject: () => dialog.reject(),
            exec: () => {
                pressGenerate();
                return isAccepted ? Dialog.Accepted : -1;
            },
        };
    }
    AnsweredDialog.Accepted = Dialog.Accepted;
    const file = new TextFile(extensionFile, TextFile.ReadOnly);
    new Function("tiled", "Dialog", file.readAll())(spy, AnsweredDialog);

    const activeMap = () => /** @type {TileMap} */ (tiled.activeAsset);
    const active = () => FileInfo.fileName(activeMap().fileName);

    function drive() {
        tiled.trigger("DungeonGenerate");
        tiled.trigger("DungeonAudit");
        const issue = issues.find((each) => each.text.includes("door-faces-in"));
        if (!issue) {
            throw new Error("The door was not reported.");
        }
        issue.jump();
        const box = activeMap().selectedArea.get().boundingRect;
        say(`jumped to ${active()} ${box.x},${box.y} ${box.width}x${box.height}`);

        // Mends the door, and leaves the saving to the extension.
        const door = activeMap().layerAt(1).objectAt(0);
        door.setProperty("facing", "north");
        say("mended");
        tiled.trigger("DungeonAudit");
        issue.jump();
        tiled.trigger("DungeonGenerate");
        const floor = activeMap();
        const rooms = floor.layerAt(floor.layerCount - 4);
        say(`opened ${active().replace(/.*-\d+/, "SEED")}: ${rooms.objectCount} ${rooms.name}`);
        tiled.trigger("DungeonGenerateWith");
        say(`chose ${active().split("-").pop()}`);
    }

    let hasRun = false;
    tiled.activeAssetChanged.connect((asset) => {
        if (asset && !hasRun) {
            hasRun = true;
            try {
                drive();
            } catch (error) {
                say(`exception: ${error} ${error instanceof Error ? error.stack : ""}`);
            }
            say("done");
        }
    });
})();
