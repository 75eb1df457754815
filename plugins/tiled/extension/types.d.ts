// The part of Tiled's scripting API that the extension uses. What older versions lack is optional.

interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
}

interface Asset {
    readonly fileName: string;
    readonly modified: boolean;
}

interface TileMap extends Asset {
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly selectedArea: SelectedArea;
}

interface SelectedArea {
    set(cells: Box): void;
}

interface Button {
    readonly clicked: { connect(run: () => void): void };
}

interface Action {
    text: string;
}

interface Qt {
    rect(x: number, y: number, width: number, height: number): Box;
}
declare const Qt: Qt;

interface Tiled {
    readonly activeAsset: Asset | null;
    readonly openAssets: Asset[];
    readonly extensionsPath: string;
    readonly projectFilePath?: string;
    readonly mapEditor: { readonly currentMapView: { centerOn(x: number, y: number): void } };
    open(file: string): Asset | null;
    reload(asset: Asset): Asset | null;
    trigger(action: string): void;
    alert(text: string, title: string): void;
    confirm(text: string, title: string): boolean;
    prompt(label: string, text: string, title: string): string;
    promptOpenFile?(folder: string, filter: string, title: string): string;
    warn(text: string, activated: () => void): void;
    error(text: string, activated: () => void): void;
    registerAction(id: string, run: () => void): Action;
    extendMenu(menu: string, items: ({ action: string } | { separator: true })[]): void;
}
declare const tiled: Tiled;

declare const File: {
    readonly Files: number;
    exists(path: string): boolean;
    makePath(folder: string): boolean;
    directoryEntries(folder: string, filters: number): string[];
};

declare const FileInfo: {
    path(file: string): string;
    fileName(file: string): string;
    joinPaths(...parts: string[]): string;
};

declare class TextFile {
    static readonly ReadOnly: unique symbol;
    static readonly WriteOnly: unique symbol;
    constructor(file: string, mode: typeof TextFile.ReadOnly | typeof TextFile.WriteOnly);
    readAll(): string;
    write(text: string): void;
    commit(): void;
    close(): void;
}

declare class Process {
    codec: string;
    readonly exitCode: number;
    setEnv(name: string, value: string): void;
    start(program: string, args: string[]): boolean;
    waitForFinished(milliseconds: number): boolean;
    kill(): void;
    readStdOut(): string;
    readStdErr(): string;
    close(): void;
}

declare class Dialog {
    static readonly Accepted: number;
    constructor(title: string);
    addComboBox(label: string, items: string[]): { currentIndex: number };
    addTextInput(label: string, text: string): { text: string };
    addButton(text: string): Button;
    addNewRow(): void;
    accept(): void;
    reject(): void;
    exec(): number;
}

// What `dungeon audit --json` prints.

interface Finding {
    code: string;
    severity: "error" | "warning" | "note";
    message: string;
    intended?: string;
    source?: { file: string; at: [number, number]; size: [number, number] };
}

/** What the extension remembers between runs of Tiled. */
interface Settings {
    program?: string;
    library?: string;
}
