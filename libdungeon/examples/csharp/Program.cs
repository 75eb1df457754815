// Usage: mono floor.exe SEED LIBRARY    Prints the floor of the library's first recipe.
using System;
using System.IO;
using Dungeon;

static class Program
{
    static int Main(string[] arguments)
    {
        try
        {
            using (var library = new Library(File.ReadAllBytes(arguments[1]), arguments[1]))
            using (var generator = new Generator(library))
            {
                Floor floor = generator.Generate(ulong.Parse(arguments[0]));
                for (int y = 0; y < floor.Height; ++y)
                {
                    Console.WriteLine(floor.Cells.Substring(y * floor.Width, floor.Width));
                }
                foreach (Room room in floor.Rooms)
                {
                    Console.WriteLine($"{room.Id ?? "rolled"} at {room.X}, {room.Y}");
                }
            }
            return 0;
        }
        catch (DungeonException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}
