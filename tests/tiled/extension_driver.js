// Runs the extension in Tiled, with a `tiled` that answers dialogs and notes what is reported.
// The test puts `extensionFile` before this.
(function () {
    const issues = [];
    const say = (line) => console.log("@ " + line);
    const report = (severity) => (text, jump) => {
        issues.push({ text, jump });
        say(`${severity}: ${text}`);
        tiled[severity](text, jump);
    };
    const spy = {
        error: report("error"),
        warn: report("warn"),
        alert: (text) => say("alert: " + text),
        confirm: () => true,
        get activeAsset() { return tiled.activeAsset; },
        get openAssets() { return tiled.openAssets; },
        get mapEditor() { return tiled.mapEditor; },
        extensionsPath: tiled.extensionsPath,
    };
    for (const name of ["open", "reload", "trigger", "registerAction", "extendMenu"]) {
        spy[name] = (...args) => tiled[name](...args);
    }
    // Tiled's own dialog, in which a seed is typed and the first button pressed.
    function AnsweredDialog(title) {
        const dialog = new Dialog(title);
        for (const name of ["addComboBox", "addNewRow", "accept", "reject", "exec"]) {
            this[name] = (...args) => dialog[name](...args);
        }
        this.addTextInput = (label) => dialog.addTextInput(label, " 77 ");
        this.addButton = (text) => {
            const button = dialog.addButton(text);
            if (text === "Generate") {
                Qt.callLater(() => button.click());
            }
            return button;
        };
    }
    AnsweredDialog.Accepted = Dialog.Accepted;
    const file = new TextFile(extensionFile, TextFile.ReadOnly);
    new Function("tiled", "Dialog", file.readAll())(spy, AnsweredDialog);

    const active = () => FileInfo.fileName(tiled.activeAsset.fileName);

    function drive() {
        tiled.trigger("DungeonGenerate");
        tiled.trigger("DungeonAudit");
        const issue = issues.find((each) => each.text.includes("door-faces-in"));
        issue.jump();
        const box = tiled.activeAsset.selectedArea.get().boundingRect;
        say(`jumped to ${active()} ${box.x},${box.y} ${box.width}x${box.height}`);

        // Mends the door, and leaves the saving to the extension.
        const door = tiled.activeAsset.layerAt(1).objects[0];
        door.setProperty("facing", "north");
        say("mended");
        tiled.trigger("DungeonAudit");
        issue.jump();
        tiled.trigger("DungeonGenerate");
        const floor = tiled.activeAsset;
        const rooms = floor.layerAt(floor.layerCount - 4);
        say(`opened ${active().split("-").pop().replace(/\d+/, "SEED")}: ${rooms.objectCount} ${rooms.name}`);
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
                say(`exception: ${error} ${error.stack}`);
            }
            say("done");
        }
    });
})();
