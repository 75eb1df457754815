// What the test's driver uses of Tiled's scripting API, beyond what the extension does.

declare const extensionFile: string;
declare const console: { log(text: string): void };

interface Tiled {
    readonly activeAssetChanged: { connect(run: (asset: Asset | null) => void): void };
}

interface TileMap {
    readonly layerCount: number;
    layerAt(index: number): {
        readonly name: string;
        readonly objectCount: number;
        objectAt(index: number): { setProperty(name: string, value: string): void };
    };
}

interface SelectedArea {
    get(): { readonly boundingRect: Box };
}

interface Button {
    click(): void;
}
