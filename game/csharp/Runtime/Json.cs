#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Halfgrid
{
    /// <summary>A JSON value. The only JSON that .NET Standard 2.1 has gives it as XML, with each value's kind in `type`.</summary>
    internal readonly struct Json
    {
        private readonly XElement element;

        private Json(XElement element) => this.element = element;

        public static Json Parse(string text)
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(text), XmlDictionaryReaderQuotas.Max);
            return new Json(XElement.Load(reader, LoadOptions.PreserveWhitespace));
        }

        public static string Text(Json json) => json.element.Value;
        public static bool Flag(Json json) => (bool)json.element;
        public static int Int(Json json) => (int)json.element;
        public static long Long(Json json) => (long)json.element;
        public static ulong Count(Json json) => (ulong)json.element;
        public static double Number(Json json) => (double)json.element;
        public static T Word<T>(Json json) where T : struct => Enum.Parse<T>(Text(json).Replace("_", ""), true);

        public static Func<Json, IReadOnlyList<T>> List<T>(Func<Json, T> read) =>
            json => json.element.Elements().Select(item => read(new Json(item))).ToArray();

        // A key that is no XML name is in an attribute.
        public static Func<Json, IReadOnlyDictionary<string, T>> Map<T>(Func<Json, T> read) =>
            json => json.element.Elements().ToDictionary(it => it.Attribute("item")?.Value ?? it.Name.LocalName, it => read(new Json(it)));

        public bool Has(string key) => element.Element(key) is XElement value && value.Attribute("type")?.Value != "null";

        public T Need<T>(string key, Func<Json, T> read) =>
            Has(key) ? read(new Json(element.Element(key))) : throw new HalfgridException($"the native library is not this package's: it left out `{key}`");

        public T? Maybe<T>(string key, Func<Json, T> read) where T : class => Has(key) ? Need(key, read) : null;

        public T? MaybeValue<T>(string key, Func<Json, T> read) where T : struct => Has(key) ? Need(key, read) : (T?)null;

        /// <summary>Keys whose value is null are left out.</summary>
        public static Json Object(params (string Key, object? Value)[] entries) =>
            Of("object", entries.Where(it => it.Value != null).Select(it => Named(it.Key, it.Value!)));

        public static Json Array<T>(IEnumerable<T> items) => Of("array", items.Select(it => Named("item", it!)));

        private static Json Of(string kind, object content) => new Json(new XElement("root", new XAttribute("type", kind), content));

        private static XElement Named(string name, object value)
        {
            var json = value is Json whole ? whole : Of(value is string ? "string" : "number", value);
            return new XElement(json.element) { Name = name };
        }

        public override string ToString()
        {
            using var bytes = new MemoryStream();
            using (var writer = JsonReaderWriterFactory.CreateJsonWriter(bytes, Encoding.UTF8, false))
            {
                element.WriteTo(writer);
            }
            return Encoding.UTF8.GetString(bytes.ToArray());
        }
    }
}
