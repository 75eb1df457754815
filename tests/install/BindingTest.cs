// Usage: mono binding.exe LIBRARY    Each struct of Dungeon.cs must give what the floor's cells show.
using System;
using System.IO;
using System.Linq;
using System.Threading;
using Dungeon;

static class BindingTest
{
    static void Expect(bool holds, string what)
    {
        if (!holds) { throw new Exception("Wrong: " + what); }
    }

    static void Main(string[] arguments)
    {
        var library = new Library(File.ReadAllBytes(arguments[0]));
        var generator = new Generator(library, "grow-quest");
        Floor floor = generator.Generate(7);
        Func<int, int, char> cell = (x, y) => floor.Cells[y * floor.Width + x];

        Expect(floor.Rooms.Length == 24 && floor.Rooms[floor.Goal].Id == "cell", "rooms");
        Expect(floor.Rooms[floor.Goal].OnMainPath && !floor.Rooms.Any(room => room.IsCorridor), "flags");
        int vault = Array.FindIndex(floor.Rooms, room => room.Id == "Gewölbe");
        Expect(floor.Tags[vault].Single() == "große" && floor.Rooms[vault].Properties.Contains("地下"), "text");
        Expect(floor.Doors.All(door => cell(door.X, door.Y) == (door.Connection < 0 ? '#' : '+')), "doors");
        Expect(floor.Connections.Count(connection => connection.Lock >= 0) == 2, "locks");
        Expect(floor.Keys.Length == 2 && floor.Keys.All(key => cell(key.X, key.Y) == '.'), "keys");
        Expect(floor.Markers.Any() && floor.Markers.All(marker => cell(marker.X, marker.Y) == '.'), "markers");

        floor = new Generator(library, "bsp").Generate(7);
        Expect(floor.Paths.All(path => path.Any() && path.All(step => ".+".Contains(cell(step.X, step.Y)))), "paths");

        ErrorCode? code = null;
        try { generator.Generate(7, new CancellationToken(true)); }
        catch (DungeonException error) { code = error.Code; }
        Expect(code == ErrorCode.Cancelled, "cancelling");
    }
}
