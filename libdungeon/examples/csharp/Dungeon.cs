// libdungeon for C#. Copy this file into your project, and libdungeon-c among its native plugins.
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Dungeon
{
    public enum ErrorCode { BadArgument = 1, BadLibrary, Refused, Impossible, GaveUp, Cancelled, TooLarge, OutOfMemory, Internal }
    public enum Facing { None = -1, North, East, South, West }
    public enum Flow { Both, In, Out }

    public sealed class DungeonException : Exception
    {
        public readonly ErrorCode Code;
        internal DungeonException(ErrorCode code, string message) : base(message) { Code = code; }
    }

    // These follow the structs of dungeon.h, field by field.
    [StructLayout(LayoutKind.Sequential)]
    public struct Room
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Id, Node, Properties;
        internal IntPtr TagList;
        public ulong Seed;
        internal int TagCount;
        public int X, Y, Width, Height, Turn;
        public bool Mirror;
        public int Depth;
        public bool OnMainPath, IsCorridor;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Door
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Id, Type;
        public int Room, X, Y;
        public Facing Facing;
        public int Width, Depth;
        public Flow Flow;
        public int Connection;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Cell { public int X, Y; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Connection
    {
        internal IntPtr Path;
        internal int PathCount;
        public int From, To, Lock;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Marker
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Kind, Properties;
        public int Room, X, Y;
        public Facing Facing;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Key
    {
        [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
        public int Room, X, Y;
    }

    /// <summary>A copy of a floor, which outlives its generator.</summary>
    public sealed class Floor
    {
        public int Width, Height, StartX, StartY, Goal;
        public string Cells; // Cells[y * Width + x]
        public Room[] Rooms;
        public string[][] Tags; // For each room.
        public Door[] Doors;
        public Connection[] Connections;
        public Cell[][] Paths; // For each connection: its corridor, in a carved floor.
        public Marker[] Markers;
        public Key[] Keys;
    }

    /// <summary>Serves any number of threads.</summary>
    public sealed class Library : IDisposable
    {
        internal readonly Native.LibraryHandle Handle;

        public Library(byte[] text, string name = null)
        {
            Native.Check(Native.dungeonLoadLibrary(text, (UIntPtr)text.Length, name, out Handle));
        }

        public void Dispose() => Handle.Dispose();
    }

    /// <summary>Serves one thread at a time.</summary>
    public sealed class Generator : IDisposable
    {
        readonly Native.GeneratorHandle handle;

        public Generator(Library library, string recipe = null)
        {
            Native.Check(Native.dungeonNewGenerator(library.Handle, recipe, out handle));
        }

        public Floor Generate(ulong seed, CancellationToken token = default(CancellationToken))
        {
            Native.Check(Native.dungeonNewCancellation(out IntPtr cancellation));
            try
            {
                using (token.Register(() => Native.dungeonCancel(cancellation)))
                {
                    Native.Check(Native.dungeonGenerate(handle, seed, cancellation));
                }
            }
            finally
            {
                Native.dungeonFreeCancellation(cancellation);
            }
            Native.Check(Native.dungeonGetFloor(handle, out IntPtr address));
            Native.Check(Native.dungeonGetCells(handle, out IntPtr cells));
            var plain = Marshal.PtrToStructure<Native.PlainFloor>(address);
            var floor = new Floor
            {
                Width = plain.Width, Height = plain.Height, Goal = plain.Goal,
                StartX = plain.StartX, StartY = plain.StartY,
                Cells = Marshal.PtrToStringAnsi(cells, plain.Width * plain.Height),
                Rooms = Copy<Room>(plain.Rooms, plain.RoomCount),
                Doors = Copy<Door>(plain.Doors, plain.DoorCount),
                Connections = Copy<Connection>(plain.Connections, plain.ConnectionCount),
                Markers = Copy<Marker>(plain.Markers, plain.MarkerCount),
                Keys = Copy<Key>(plain.Keys, plain.KeyCount),
            };
            floor.Tags = Array.ConvertAll(floor.Rooms, room =>
                Array.ConvertAll(Copy<IntPtr>(room.TagList, room.TagCount), Marshal.PtrToStringUTF8));
            floor.Paths = Array.ConvertAll(floor.Connections, link => Copy<Cell>(link.Path, link.PathCount));
            GC.KeepAlive(handle); // It owns what was copied.
            return floor;
        }

        public void Dispose() => handle.Dispose();

        static T[] Copy<T>(IntPtr first, int count)
        {
            var items = new T[count];
            for (int index = 0; index < count; ++index)
            {
                items[index] = Marshal.PtrToStructure<T>(first + index * Marshal.SizeOf<T>());
            }
            return items;
        }
    }

    static class Native
    {
        const string Name = "dungeon-c";
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        [StructLayout(LayoutKind.Sequential)]
        public struct PlainFloor
        {
            public IntPtr Rooms, Doors, Connections, Markers, Keys;
            public ulong Seed, Fingerprint;
            public int RoomCount, DoorCount, ConnectionCount, MarkerCount, KeyCount;
            public int Width, Height, StartX, StartY, Goal;
        }

        public sealed class LibraryHandle : SafeHandle
        {
            public LibraryHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { dungeonFreeLibrary(handle); return true; }
        }

        public sealed class GeneratorHandle : SafeHandle
        {
            public GeneratorHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
            protected override bool ReleaseHandle() { dungeonFreeGenerator(handle); return true; }
        }

        public static void Check(IntPtr error)
        {
            if (error != IntPtr.Zero)
            {
                var exception = new DungeonException(dungeonErrorCode(error), Marshal.PtrToStringUTF8(dungeonErrorMessage(error)));
                dungeonFreeError(error);
                throw exception;
            }
        }

        [DllImport(Name)] static extern ErrorCode dungeonErrorCode(IntPtr error);
        [DllImport(Name)] static extern IntPtr dungeonErrorMessage(IntPtr error);
        [DllImport(Name)] static extern void dungeonFreeError(IntPtr error);
        [DllImport(Name)] static extern void dungeonFreeLibrary(IntPtr library);
        [DllImport(Name)] static extern void dungeonFreeGenerator(IntPtr generator);
        [DllImport(Name)] public static extern IntPtr dungeonLoadLibrary(byte[] text, UIntPtr bytes, [MarshalAs(Utf8)] string name, out LibraryHandle library);
        [DllImport(Name)] public static extern IntPtr dungeonNewGenerator(LibraryHandle library, [MarshalAs(Utf8)] string recipe, out GeneratorHandle generator);
        [DllImport(Name)] public static extern IntPtr dungeonGenerate(GeneratorHandle generator, ulong seed, IntPtr cancellation);
        [DllImport(Name)] public static extern IntPtr dungeonGetFloor(GeneratorHandle generator, out IntPtr floor);
        [DllImport(Name)] public static extern IntPtr dungeonGetCells(GeneratorHandle generator, out IntPtr cells);
        [DllImport(Name)] public static extern IntPtr dungeonNewCancellation(out IntPtr cancellation);
        [DllImport(Name)] public static extern void dungeonCancel(IntPtr cancellation);
        [DllImport(Name)] public static extern void dungeonFreeCancellation(IntPtr cancellation);
    }
}
